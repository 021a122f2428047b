#pragma once

#include "core/numeric/ids.h"

#include <QObject>

#include <optional>

namespace oddscope {

/// The sample that every view shows as selected.
class Selection : public QObject {
    Q_OBJECT

public:
    struct Item {
        SampleId sample;
        /// Set where it was picked in one of its contexts.
        std::optional<ContextId> context;

        bool operator==(const Item&) const = default;
    };

    [[nodiscard]] const std::optional<Item>& current() const { return m_current; }

    void select(const Item& item)
    {
        if (std::exchange(m_current, item) != item) {
            emit changed();
        }
    }

signals:
    void changed();

private:
    std::optional<Item> m_current;
};

} // namespace oddscope
