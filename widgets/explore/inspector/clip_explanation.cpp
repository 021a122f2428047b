#include "core/data/audio/extractor.h"
#include "core/data/roles.h"
#include "core/experiment/review/nearest_normals.h"
#include "widgets/common/controls.h"
#include "widgets/explore/inspector/explanation.h"
#include "widgets/sound/clip_view.h"

#include <QCoreApplication>
#include <QShortcut>

namespace oddscope {
namespace {

class ClipExplanation : public Explanation {
    Q_DECLARE_TR_FUNCTIONS(ClipExplanation)

public:
    ClipExplanation() : m_view(new ClipView(*m_player))
    {
        m_player->setParent(this);
        m_compare->setCheckable(true);
        m_compare->setToolTip(
            tr("Switch to a typical normal clip of this context and back, at the same place and gain."));
        m_caption->setObjectName("clipCaption");
        auto* buttons = new QHBoxLayout;
        buttons->addWidget(m_play);
        buttons->addWidget(m_compare);
        buttons->addWidget(m_caption, 1);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins({});
        layout->addWidget(m_view, 1);
        layout->addWidget(m_soundError);
        layout->addLayout(buttons);

        connect(new QShortcut(Qt::Key_N, this), &QShortcut::activated, m_compare, &QPushButton::click);
        connect(m_play, &QPushButton::clicked, this, [this] {
            m_soundError->say({});
            m_player->isPlaying() ? m_player->pause() : m_player->play();
        });
        connect(m_compare, &QPushButton::clicked, this, [this] { showChosen(); });
        connect(m_player, &Player::failed, m_soundError, &Notice::say);
        connect(m_player, &Player::changed, this,
                [this] { m_play->setText(m_player->isPlaying() ? tr("Pause (P)") : tr("Play (P)")); });
    }

    void play() override
    {
        m_playsNext = worker().isBusy();
        if (!m_playsNext && m_pictures.first) {
            m_player->rewind();
            m_player->play();
        }
    }

    void explain(const TrainedModel& model, const std::shared_ptr<const Dataset>& data, Case source) override
    {
        m_playsNext = false;
        worker().request(
            [loader = reconstructor(), model, data, source](JobControl& control) {
                Extractor extractor(data->features);
                const auto pictureFor = [&](const Dataset& dataset, Case which) {
                    control.checkpoint();
                    return std::make_shared<const ClipPicture>(
                        dataset, loader->detectorOf(model).reconstruct(dataset.samples, which),
                        extractor.waveOf(dataset.clips.at(which.sample.index())));
                };
                return Pictures{pictureFor(*data, source),
                                model.hasSamplesOf(source.context)
                                    ? pictureFor(*model.experiment->dataset,
                                                 typicalNormal(*model.experiment, model.run->record(), *data, source))
                                    : nullptr};
            },
            [this, model, data](const Pictures& pictures) {
                const bool isAnotherClip = std::exchange(m_data, data) != data ||
                                           m_pictures.first->sample != pictures.first->sample || !pictures.second;
                m_pictures = pictures;
                m_normalName = pictures.second
                                   ? model.experiment->dataset->nameOf(pictures.second->sample).section('/', -1)
                                   : QString();
                m_compare->setEnabled(pictures.second != nullptr);
                if (isAnotherClip) {
                    m_compare->setChecked(false);
                    m_player->seek(0);
                }
                showChosen();
                show();
                if (m_playsNext) {
                    play();
                }
            });
    }

    void playOrPause() override { worker().isBusy() ? play() : m_play->click(); }

    void pause() override
    {
        m_playsNext = false;
        m_player->pause();
    }

private:
    /// The selected clip, and the normal one if there is one at hand.
    using Pictures = std::pair<std::shared_ptr<const ClipPicture>, std::shared_ptr<const ClipPicture>>;

    void showChosen()
    {
        const std::shared_ptr<const ClipPicture>& chosen =
            m_compare->isChecked() ? m_pictures.second : m_pictures.first;
        m_view->setPicture(chosen);
        m_caption->setText(m_compare->isChecked() ? tr("Showing normal %1").arg(m_normalName) : QString());
        m_player->setSound(chosen->wave,
                           gainFor(std::max(m_pictures.first->peak, m_pictures.second ? m_pictures.second->peak : 0)));
    }

    Player* m_player = new Player;
    ClipView* m_view;
    QPushButton* m_play = makeButton("play", tr("Play (P)"), "play");
    QPushButton* m_compare = makeButton("compare", tr("Normal clip (N)"));
    QLabel* m_caption = makeParagraph({}, Look::Muted);
    Notice* m_soundError = new Notice("soundError", Look::Note);
    Pictures m_pictures;
    std::shared_ptr<const Dataset> m_data;
    QString m_normalName;
    bool m_playsNext = false;
};

} // namespace

Explanation* makeClipExplanation()
{
    return new ClipExplanation;
}

} // namespace oddscope
