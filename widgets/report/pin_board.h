#pragma once

#include "core/experiment/review/reconstructor.h"
#include "widgets/common/controls.h"
#include "widgets/common/worker.h"
#include "widgets/document/document.h"
#include "widgets/figures/recipe.h"
#include "widgets/plot/figure.h"
#include "widgets/report/pin_card.h"

#include <QBoxLayout>
#include <QJsonObject>
#include <QLabel>
#include <QScrollArea>
#include <QShowEvent>

#include <map>
#include <memory>
#include <optional>

namespace oddscope {

/// The pinned figures, in order. While it shows, it draws them from the current runs, one after the other.
class PinBoard : public QScrollArea {
    Q_OBJECT

public:
    explicit PinBoard(Document& document);

signals:
    void failed(const QString& message);

protected:
    void showEvent(QShowEvent* event) override;

private:
    struct Entry {
        PinCard* card = nullptr;
        /// Null until it is drawn from the sources as they are.
        std::shared_ptr<const Figure> figure{};
        /// That of its picture.
        std::optional<QJsonObject> layout{};
    };

    void followPins();
    void forgetFigures();
    void drawNext();

    Document* m_document;
    QVBoxLayout* m_cards = new QVBoxLayout;
    QLabel* m_hint = makeParagraph({}, Look::Muted);
    std::map<QString, Entry> m_entries;
    std::shared_ptr<Reconstructor> m_models = std::make_shared<Reconstructor>();
    Worker m_drawer;
};

/// As they are now.
FigureSources figureSourcesOf(Document& document);

} // namespace oddscope
