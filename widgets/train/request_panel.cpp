#include "widgets/train/request_panel.h"

#include "core/detectors/registry.h"
#include "core/experiment/training/training_estimate.h"
#include "widgets/desktop/preferences.h"

#include <QCheckBox>
#include <QFormLayout>
#include <QScrollArea>
#include <QSpinBox>

#include <ranges>
#include <set>

namespace oddscope {
namespace {

/// Of the methods in `names`, or of all without it.
std::vector<SettingSpec> settingsOf(const std::optional<std::vector<std::string>>& names = {})
{
    std::vector<SettingSpec> specs;
    for (const Method& method : allMethods()) {
        if (!names || std::ranges::contains(*names, method.name)) {
            specs.append_range(method.settings);
        }
    }
    return specs;
}

} // namespace

RequestPanel::RequestPanel(Document& document)
    : m_document(&document), m_seeds(new QSpinBox), m_settings(new SettingsForm(settingsOf()))
{
    setFixedWidth(296);
    auto* scroller = new QScrollArea;
    scroller->setObjectName("requestForm");
    scroller->setWidgetResizable(true);
    scroller->setFocusPolicy(Qt::NoFocus);
    scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    scroller->setWidget(makeForm());
    body()->addWidget(scroller, 1);
    body()->addWidget(m_obstacle);
    body()->addWidget(m_skipped);
    m_estimate->setToolTip(tr("A rough estimate of the time, and of the memory needed beyond the data."));
    body()->addWidget(m_estimate);
    body()->addWidget(m_train);

    connect(m_settings, &SettingsForm::changed, this, &RequestPanel::check);
    connect(m_seeds, &QSpinBox::valueChanged, this, &RequestPanel::check);
    connect(m_recipe, &QComboBox::activated, this, &RequestPanel::followRecipe);
    connect(m_train, &QPushButton::clicked, this,
            [this] { m_document->train(request(), m_device->device().toStdString()); });
    connect(&document, &Document::reviewChanged, this, &RequestPanel::followContexts);
    connect(&document, &Document::trainingQueued, this, [this](std::size_t queued, std::size_t skipped) {
        if (skipped > 0) {
            m_skipped->say(queued == 0 ? tr("These runs exist already. Add seeds or change a setting for new ones.")
                                       : tr("Skipped %1 of the runs: they exist already.").arg(skipped));
        }
    });
    followRecipe();
    followContexts();
}

QWidget* RequestPanel::makeForm()
{
    auto* form = new QWidget;
    auto* layout = new QVBoxLayout(form);
    layout->setContentsMargins(0, 0, 4, 0);
    layout->setSpacing(6);
    for (const Method& method : allMethods()) {
        auto* box = new QCheckBox(QString::fromStdString(method.title));
        box->setObjectName("method " + QString::fromStdString(method.name));
        box->setChecked(std::ranges::contains(defaultMethods(), method.name));
        connect(box, &QCheckBox::toggled, this, &RequestPanel::followMethods);
        m_methods.push_back(box);
    }
    const auto isInNoPaper = [](const std::string& name) {
        return std::ranges::count(candePaperMethods(), name) + std::ranges::count(dgpPaperMethods(), name) == 0;
    };
    auto others = allMethods() | std::views::transform(&Method::name) | std::ranges::to<std::vector>();
    std::erase_if(others, std::not_fn(isInNoPaper));
    addMethodGroup(layout, tr("Beyond the papers"), others, 1);
    layout->addSpacing(6);
    const bool isTable = m_document->dataset().kind == DataKind::Table;
    for (const bool isCande : {!isTable, isTable}) {
        addPaperGroup(layout, isCande);
    }
    layout->addLayout(makeRunOptions());
    layout->addWidget(m_settings);
    layout->addStretch();
    return form;
}

QLayout* RequestPanel::makeRunOptions()
{
    m_seeds->setObjectName("seeds");
    m_seeds->setRange(1, TrainingRequest::mostSeeds);
    m_seeds->setToolTip(tr("Each seed is another run of each method. Two or more give a deviation."));
    QSpinBox* threads = makeThreadsBox("threads");
    connect(m_document, &Document::preferencesChanged, this, [this, threads] {
        m_device->followPreference();
        threads->setValue(preferredThreads());
    });
    connect(threads, &QSpinBox::valueChanged, &m_document->jobs(), &JobMonitor::setThreads);
    connect(threads, &QSpinBox::valueChanged, this, &RequestPanel::check);
    m_recipe->setObjectName("recipe");
    m_recipe->addItem(tr("Default"), "default");
    m_recipe->addItem(tr("Paper"), "paper");
    m_recipe->setToolTip(tr("Fills in the settings below. The CANDE paper's take about a hundred times as long."));

    auto* options = new QFormLayout;
    options->setVerticalSpacing(6);
    addFormRow(options, tr("Seeds"), m_seeds);
    addFormRow(options, tr("Device"), m_device);
    addFormRow(options, tr("Threads"), threads);
    options->addRow(makeLabel(tr("Settings"), Look::Heading));
    addFormRow(options, tr("Recipe"), m_recipe);
    return options;
}

void RequestPanel::addMethodGroup(QBoxLayout* layout, const QString& heading, const std::vector<std::string>& names,
                                  int columns)
{
    auto* grid = new QGridLayout;
    grid->setHorizontalSpacing(0);
    for (const std::string& name : names) {
        grid->addWidget(m_methods[&methodNamed(name) - allMethods().data()], grid->count() / columns,
                        grid->count() % columns);
    }
    layout->addWidget(makeLabel(heading, Look::Heading));
    layout->addLayout(grid);
}

void RequestPanel::addPaperGroup(QBoxLayout* layout, bool isCande)
{
    const std::vector<std::string> wanted = isCande ? candePaperMethods() : dgpPaperMethods();
    addMethodGroup(layout, isCande ? tr("CANDE and its baselines") : tr("Deep Gaussian processes and rivals"), wanted,
                   isCande ? 1 : 2);
    QPushButton* preset = isCande ? makeButton("paperComparison", tr("CANDE paper comparison"))
                                  : makeButton("dgpComparison", tr("DGP paper comparison"));
    preset->setToolTip(isCande ? tr("Tick the seven methods that the paper compares.")
                               : tr("Tick the twelve methods of the paper's table, with its five seeds."));
    connect(preset, &QPushButton::clicked, this, [this, isCande, wanted] {
        for (std::size_t i = 0; i < m_methods.size(); ++i) {
            const QSignalBlocker quiet(m_methods[i]);
            m_methods[i]->setChecked(std::ranges::contains(wanted, allMethods()[i].name));
        }
        m_seeds->setValue(isCande ? m_seeds->value() : 5);
        followMethods();
    });
    layout->addWidget(preset);
    layout->addSpacing(6);
}

SettingValues RequestPanel::commonDefaults() const
{
    const TrainingRequest wanted = request();
    SettingValues values;
    std::set<std::string> differing;
    for (const SettingSpec& spec : settingsOf(wanted.methods)) {
        const std::string value = spec.canonical(spec.valueIn(wanted.recipe, m_document->dataset().kind));
        if (values.emplace(spec.key, value).first->second != value) {
            differing.insert(spec.key);
        }
    }
    std::erase_if(values, [&differing](const auto& entry) { return differing.contains(entry.first); });
    return values;
}

void RequestPanel::followMethods()
{
    m_settings->showOnly(settingsOf(request().methods));
    m_settings->setStart(commonDefaults());
    check();
}

void RequestPanel::followRecipe()
{
    m_settings->resetTo(commonDefaults());
}

void RequestPanel::followContexts()
{
    for (std::size_t i = 0; i < m_methods.size(); ++i) {
        const Method& method = allMethods()[i];
        const std::string reason = method.whyUnusable(m_document->experiment().contexts().size(),
                                                      m_document->dataset().samples.framesPerRow());
        m_methods[i]->setEnabled(reason.empty());
        m_methods[i]->setToolTip(QString::fromStdString(reason.empty() ? method.summary : reason));
    }
    followMethods();
}

void RequestPanel::check()
{
    const TrainingRequest wanted = request();
    const std::size_t runCount = wanted.methods.size() * wanted.seedCount;
    QString obstacle = m_document->review().errors.value(0);
    try {
        const std::vector<RunSpec> specs = wanted.specs(m_document->dataset().kind);
        if (specs.empty()) {
            obstacle = tr("Tick at least one method.");
        } else if (obstacle.isEmpty() && !m_document->experiment().contexts().empty() &&
                   !m_document->review().counts.empty()) {
            m_estimate->setText(estimateTraining(specs, m_document->experiment(), m_document->review().counts,
                                                 m_document->jobs().threads())
                                    .text);
        }
    } catch (const Error& error) {
        obstacle = error.what();
    }
    m_obstacle->say(obstacle);
    m_estimate->setVisible(obstacle.isEmpty());
    m_skipped->say({});
    m_train->setEnabled(obstacle.isEmpty());
    m_train->setText(runCount > 1 ? tr("Train %1 runs").arg(runCount) : tr("Train"));
}

TrainingRequest RequestPanel::request() const
{
    TrainingRequest request{.methods = {},
                            .recipe = recipeNamed(m_recipe->currentData().toString().toStdString()),
                            .changes = m_settings->changes(),
                            .seedCount = m_seeds->value()};
    for (std::size_t i = 0; i < m_methods.size(); ++i) {
        if (m_methods[i]->isChecked() && m_methods[i]->isEnabled()) {
            request.methods.push_back(allMethods()[i].name);
        }
    }
    return request;
}

} // namespace oddscope
