#include "widgets/explore/inspector/inspection.h"

#include "widgets/common/captions.h"
#include "widgets/figures/recipe.h"

namespace oddscope {

QString Inspection::describeRole(const ScoredCase& each) const
{
    return m_contextNames.size() > 1 ? tr("%1 in %2").arg(captionOf(each.role), nameOf(each.source.context))
                                     : captionOf(each.role);
}

FigureRecipe Inspection::recipeForSelected(const QString& kind, QJsonObject options) const
{
    if (pinboard() == nullptr || !m_selected) {
        return {};
    }
    options["run"] = referenceTo(*run());
    options["sample"] = referenceTo(*m_model.experiment, m_selected->source);
    return {.kind = kind, .options = options};
}

void Inspection::setModel(TrainedModel model, QStringList contextNames)
{
    m_model = std::move(model);
    m_contextNames = std::move(contextNames);
}

void Inspection::setSelected(const std::optional<ScoredCase>& selected, const std::shared_ptr<const Dataset>& data,
                             const QString& title)
{
    if (m_selected != selected || m_selectedData != data) {
        m_selected = selected;
        m_selectedData = data;
        m_selectedTitle = selected && title.isEmpty() ? describeSample(*data, selected->source.sample) : title;
        emit selectedChanged();
    }
}

} // namespace oddscope
