#!/usr/bin/env bash
# Usage: slurm_test.sh PROGRAM
# Starts a one-node Slurm of its own on loopback, with its own key, and trains a project through it.
set -euo pipefail
program=$1
PATH=$PATH:/usr/sbin
scratch=$(mktemp -d)
chmod 755 "$scratch"
cd "$scratch"
end() {
    status=$?
    ((status == 0)) || tail -n 20 ./*.log ./*/slurm/*.log
    timeout 5 scancel --me || true
    kill $(jobs -p) || true
    wait
    rm -rf "$scratch"
    exit $status
}
trap end EXIT

# eventually COMMAND...
eventually() {
    for _ in $(seq 600); do
        "$@" && return
        sleep 0.2
    done
    echo "Never true: $*" >&2
    return 1
}
# expect WANTED FOUND
expect() {
    [[ $2 == *"$1"* ]] || { echo "Expected \"$1\" in: $2" >&2 && return 1; }
}
is_idle() { [[ $(sinfo --noheader --format=%t 2>/dev/null) == idle ]]; }
is_drained() { [[ -z $(squeue --noheader) ]]; }

mungekey --create --keyfile=key
munged --foreground --force --key-file="$scratch/key" --socket="$scratch/munge" --pid-file="$scratch/munge.pid" \
    --seed-file="$scratch/seed" 2>munge.log &
eventually test -S munge

# Below the ports that the kernel hands out.
port=$((20000 + $$ % 5000 * 2))
export SLURM_CONF=$scratch/slurm.conf
cat >slurm.conf <<END
ClusterName=test
SlurmctldHost=localhost(127.0.0.1)
CommunicationParameters=NoCtldInAddrAny,NoInAddrAny
SlurmctldPort=$port
SlurmdPort=$((port + 1))
SlurmUser=$(id -un)
SlurmdUser=$(id -un)
AuthInfo=socket=$scratch/munge
StateSaveLocation=$scratch/state
SlurmdSpoolDir=$scratch/spool
SlurmctldPidFile=$scratch/controller.pid
SlurmdPidFile=$scratch/node.pid
ProctrackType=proctrack/linuxproc
SelectType=select/cons_tres
SelectTypeParameters=CR_CPU
SlurmdParameters=config_overrides
SchedulerParameters=batch_sched_delay=0,sched_min_interval=0
MailProg=/bin/true
ReturnToService=2
NodeName=localhost NodeAddr=127.0.0.1 CPUs=2
PartitionName=only Nodes=localhost Default=YES
END
slurmctld -D 2>controller.log &
slurmd -D -N localhost 2>node.log &
eventually is_idle

awk 'BEGIN { print "site,x,y"; for (i = 0; i < 200; ++i) print (i % 2 ? "a" : "b") "," rand() "," rand() }' >data.csv
project="<b>=1+1 & 50%_x '\$(touch run)' %j"
"$program" new "$project" --data data.csv --context-by site --label none >/dev/null
train() { "$program" train "$project" --method iforest,ae --set steps=32 --seeds 2 --slurm "$@" 2>&1; }
run_count() { find "$project/runs" -name run.json | wc -l; }

expect "invalid partition" "$(train --sbatch --partition=none || true)"
expect "Submitted 4 runs" "$(train --sbatch '--hold --comment="a b"')"
expect "a b" "$(squeue --noheader --format=%k)"
expect "Skipping 4 runs: Slurm has them" "$(train)"

job=$(squeue --noheader --format=%F)
scancel "${job}_1"
scontrol release "$job"
eventually is_drained
expect 3 "$(run_count)"
expect "iforest seed 0" "$(cat "$project/slurm/${job}_0.log")"

expect "Submitted 1 runs" "$(train)"
eventually is_drained
expect "Skipping 4 of 4" "$(train)"

"$program" new here --data data.csv --context-by site --label none >/dev/null
"$program" train here --method iforest,ae --set steps=32 --seeds 2
cmp <("$program" scores here) <("$program" scores "$project")
test ! -e run
