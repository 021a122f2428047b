// Usage: method_benchmark PROJECT
// Prints the seconds that each of the project's runs takes to score its test samples, as `method seconds` lines.

#include "core/detectors/detector.h"
#include "core/detectors/registry.h"
#include "core/experiment/experiment.h"
#include "core/experiment/run_result.h"
#include "core/numeric/ids.h"
#include "core/numeric/job_control.h"
#include "core/project/run_record.h"

#include <QCoreApplication>

#include <algorithm>
#include <iostream>
#include <ranges>

using namespace oddscope;

int main(int argc, char** argv)
try {
    const QCoreApplication application(argc, argv);
    JobControl control;
    const Experiment experiment = openExperiment(QCoreApplication::arguments().value(1), control);
    for (const RunPointer& run : listRuns(experiment.store, control).runs) {
        const RunRecord& record = run->record();
        const std::unique_ptr<Detector> detector =
            methodNamed(record.spec.method).makeDetector(experiment.setupFor(record.spec, {}));
        detector->load(experiment.store.readWeights(record.id));
        const auto cases = record.test | std::views::transform(&ScoredCase::source) | std::ranges::to<std::vector>();
        const auto seconds = [&] {
            control.startClock();
            detector->score(experiment.dataset->samples, cases, control);
            return control.activeTime().count();
        };
        std::cout << record.spec.method << ' ' << std::min(seconds(), seconds()) << '\n';
    }
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
