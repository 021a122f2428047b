#include "core/data/tables/column_roles.h"
#include "widgets/common/bar_list.h"
#include "widgets/common/controls.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/samples/row_entries.h"

#include <QCoreApplication>

namespace oddscope {
namespace {

class RowExplanation : public Explanation {

public:
    RowExplanation()
    {

        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_list, 1);
    }

    void explain(const TrainedModel& model, const std::shared_ptr<const Dataset>& data, Case source) override
    {
        worker().request(
            [loader = reconstructor(), model, data, source](JobControl& /*control*/) {
                return explainRow(*data, model.fields(), loader->detectorOf(model).reconstruct(data->samples, source));
            },
            [this](const std::vector<BarList::Entry>& entries) {
                m_list->setEntries(entries);
                m_list->scrollToTop();
                show();
            });
    }

private:
    BarList* m_list = makeRowList("rowExplanation");
};

} // namespace

Explanation* makeRowExplanation()
{
    return new RowExplanation;
}

} // namespace oddscope
