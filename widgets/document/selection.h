#pragma once

#include "core/numeric/case_set.h"
#include "core/numeric/ids.h"
#include "core/project/run_record.h"

#include <QObject>

#include <memory>
#include <optional>
#include <utility>
#include <vector>

namespace oddscope {

/// The sample that every view shows as selected, and the group that they single out.
class Selection : public QObject {
    Q_OBJECT

public:
    struct Item {
        SampleId sample;
        /// Set where it was picked in one of its contexts.
        std::optional<ContextId> context;

        bool operator==(const Item&) const = default;
    };

    /// Cases that were picked together, as by a lasso.
    struct Group {
        Group(QString name, QString runId, std::vector<ScoredCase> scored)
            : name(std::move(name)), runId(std::move(runId)), scored(std::move(scored))
        {
            for (const ScoredCase& each : this->scored) {
                members.insert(each.source);
            }
        }

        QString name;
        /// Of the run whose scores these are. They can be of training cases, for which it has stored none.
        QString runId;
        std::vector<ScoredCase> scored;
        CaseSet members;
    };

    /// Null for none.
    [[nodiscard]] const std::shared_ptr<const Group>& group() const { return m_group; }
    void setGroup(const std::shared_ptr<const Group>& group)
    {
        if (std::exchange(m_group, group) != group) {
            emit groupChanged();
        }
    }

    [[nodiscard]] const std::optional<Item>& current() const { return m_current; }

    void select(const Item& item)
    {
        if (std::exchange(m_current, item) != item) {
            emit changed();
        }
    }

signals:
    void changed();
    void groupChanged();

private:
    std::optional<Item> m_current;
    std::shared_ptr<const Group> m_group;
};

} // namespace oddscope
