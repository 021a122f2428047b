#pragma once

#include "widgets/common/controls.h"
#include "widgets/common/settings_form.h"
#include "widgets/document/document.h"
#include "widgets/samples/picture_view.h"

namespace oddscope {

/// The audio settings, previewed on the selected clip before they are applied to all.
class FeaturesPanel : public Card {
    Q_OBJECT

public:
    explicit FeaturesPanel(Document& document);

private:
    void preview();

    Document* m_document;
    SettingsForm* m_form;
    PictureView* m_preview = new PictureView("featurePreview");
    Notice* m_error = new Notice("featureError", Look::Error);
    QPushButton* m_apply = makeButton("applyFeatures", tr("Apply to all clips"), {}, Look::Primary);
    Worker m_worker;
};

} // namespace oddscope
