#include "widgets/data/features_panel.h"

#include "core/data/audio/extractor.h"
#include "core/data/audio/feature_settings.h"
#include "core/data/failure.h"
#include "widgets/samples/sample_picture.h"

#include <QMenu>

namespace oddscope {

FeaturesPanel::FeaturesPanel(Document& document) : m_document(&document), m_form(new SettingsForm(featureSpecs()))
{
    setFixedWidth(252);
    m_form->resetTo(document.dataset().features.values());
    QPushButton* presets = makeButton("featurePresets", tr("Preset…"));
    presets->setMenu(new QMenu(presets));
    for (const auto& [name, values] : featurePresets()) {
        presets->menu()->addAction(QString::fromStdString(name).toUpper().replace("DCASE", "DCASE "), this,
                                   [this, preset = values] {
                                       SettingValues merged = preset;
                                       merged.merge(m_form->values());
                                       m_form->resetTo(merged);
                                   });
    }
    m_apply->setToolTip(tr("Runs made with other settings become outdated, and count again if you go back to those."));
    auto* heading = new QHBoxLayout;
    heading->addWidget(makeLabel(tr("Log-mel features"), Look::Heading), 1);
    heading->addWidget(presets);
    body()->addLayout(heading);
    body()->addWidget(m_preview, 1);
    body()->addWidget(m_error, 1);
    body()->addWidget(m_form);
    body()->addWidget(m_apply);

    connect(m_form, &SettingsForm::changed, this, &FeaturesPanel::preview);
    connect(&document.selection(), &Selection::changed, this, &FeaturesPanel::preview);
    connect(m_apply, &QPushButton::clicked, this, [this] { emit m_document->featuresRequested(m_form->values()); });
    connect(&m_worker, &Worker::failed, this, [this](const QString& message) {
        m_preview->hide();
        m_error->say(message);
    });
    preview();
}

void FeaturesPanel::preview()
{
    m_apply->setEnabled(false);
    const SampleId sample = m_document->selection().current().value_or(Selection::Item()).sample;
    m_worker.request(
        [dataset = m_document->experiment().dataset, values = m_form->values(), sample](JobControl& /*control*/) {
            SettingValues shown = values;
            if (featureSettings(values).integer("rate") == 0) {
                shown["rate"] = dataset->features.choice("rate");
            }
            const Clip& clip = dataset->clips.at(sample.index());
            const Settings settings = featureSettings(shown);
            std::vector<float> frames;
            const ExtractedFile file = Extractor(settings).extract(clip.file, frames);
            if (!file.problem.isEmpty()) {
                fail(clip.file.name, file.problem);
            }
            const std::size_t length = frames.size() / file.clipCount;
            const std::span<const float> own =
                std::span(frames).subspan(std::min(clip.number, file.clipCount - 1) * length, length);
            const QImage picture = spectrogramOf(own, settings.integer("bands"), 360, ColourScale::ofSamples(*dataset));
            return std::pair(picture.scaled(360, 200), featureSettings(values).values() != dataset->features.values());
        },
        [this](const std::pair<QImage, bool>& result) {
            m_error->say({});
            m_preview->setPicture(result.first, ColourScale::ofSamples(m_document->dataset()));
            m_preview->show();
            m_apply->setEnabled(result.second);
        });
}

} // namespace oddscope
