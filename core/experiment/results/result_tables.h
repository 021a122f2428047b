#pragma once

#include "core/data/protocol_review.h"
#include "core/experiment/results/comparison.h"
#include "core/experiment/results/published.h"
#include "core/experiment/text_table.h"

namespace oddscope {

/// How a table names methods: as the command line does, or as the window does.
enum class Naming : std::uint8_t { Names, Titles };

/// A row per method: AUC per context as mean ± deviation over seeds, the mean, the average rank, the time and the worst
/// context. A row of published figures follows the method that they are for.
TextTable aucTable(const std::vector<ComparisonRow>& rows, const QStringList& contexts, Naming naming,
                   Metric metric = &Metrics::auc, const Published& published = {});
/// The same for an experiment's runs, with the official score on DCASE data. With many contexts it is turned, as the
/// CANDE paper's Table 5.2 is: a row per context and a column per method.
TextTable comparisonTable(const RunList& runs, const Experiment& experiment, Measure measure, Naming naming);
/// The first method against the second: a row for the seeds that both have, and one for the contexts, where those are
/// two or more.
TextTable pairedTestTable(const ComparisonRow& one, const ComparisonRow& other, Measure measure);
/// For when that has only its header.
QString whyNoPairedTest();

/// A row per context: its normal and novel values, and how many samples each part of the split has.
TextTable contextTable(const ContextScheme& scheme, const ProtocolReview& review);

/// A row per method that has a context discriminator: its validation accuracy. Only a heading if there is none.
TextTable discriminatorTable(const std::vector<ComparisonRow>& rows, Naming naming);

} // namespace oddscope
