#include "app/commands/command.h"
#include "app/commands/console.h"
#include "core/data/failure.h"
#include "core/data/load.h"
#include "core/data/protocol_review.h"
#include "core/experiment/experiment.h"
#include "core/experiment/text_table.h"

namespace oddscope {
namespace {

TextTable contextTable(const ContextScheme& scheme, const ProtocolReview& review)
{
    TextTable table{{{{QObject::tr("Context")},
                      {QObject::tr("Normal")},
                      {QObject::tr("Novel")},
                      {QObject::tr("Training")},
                      {QObject::tr("Validation")},
                      {QObject::tr("Test normal")},
                      {QObject::tr("Test novel")}}}};
    for (std::size_t index = 0; index < scheme.contexts.size(); ++index) {
        const Context& context = scheme.contexts[index];
        const ContextCounts& counts = review.counts[index];
        table.rows.push_back({{context.name},
                              {context.normal.join(',')},
                              {context.novel.join(',')},
                              {QString::number(counts.training)},
                              {QString::number(counts.validation)},
                              {QString::number(counts.testNormal)},
                              {QString::number(counts.testNovel)}});
    }
    return table;
}

int makeProject(const QCommandLineParser& call)
{
    if (!call.isSet("data")) {
        failUsage(QObject::tr("new needs --data DATA."));
    }
    JobControl control;
    const auto dataset = loadDataset(call.value("data"), control);
    Protocol protocol = defaultProtocol(*dataset);
    if (call.isSet("contexts")) {
        protocol.scheme = parseScheme(call.values("contexts").join(' '), *dataset);
    }
    if (call.isSet("split")) {
        protocol.split = splitNamed(call.value("split"));
    }
    const ProtocolReview review = reviewProtocol(*dataset, protocol);
    if (!review.errors.isEmpty()) {
        failUsage(review.errors.join('\n'));
    }
    createExperiment(call.positionalArguments().front(), dataset, protocol);
    print(toAlignedText(contextTable(protocol.scheme, review)));
    for (const QString& note : review.notes) {
        tell(note);
    }
    if (!dataset->problems.empty()) {
        tell(QObject::tr("Problems in the data: %1. oddscope inspect lists them.").arg(dataset->problems.size()));
    }
    return 0;
}

} // namespace

Command newCommand()
{
    return {.name = "new",
            .summary = QObject::tr("Make a project folder for some data"),
            .arguments = {"PROJECT"},
            .options = {{"data", QObject::tr("The data's folder. It is read in place. Required."), "DATA"},
                        {"contexts",
                         QObject::tr("A group per context, normal classes : novel classes. Default: \"0,1,2:3 3,4,5:6 "
                                     "6,7,8:0\"."),
                         "GROUPS"},
                        {"split",
                         QObject::tr("The data's own training and test parts, or a random fifth for testing. Default: "
                                     "given."),
                         "given|random"}},
            .run = makeProject};
}

} // namespace oddscope
