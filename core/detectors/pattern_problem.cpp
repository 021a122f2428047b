#include "core/detectors/pattern_problem.h"

#include "core/numeric/random.h"

#include <algorithm>
#include <cmath>

namespace oddscope {

PatternProblem::PatternProblem(std::size_t contextCount, std::size_t samplesPerContext, std::size_t width)
    : contextCount(contextCount)
{
    Random random(0, "patterns");
    std::vector<float> patterns(contextCount * width);
    std::ranges::generate(patterns, [&random] { return random.uniform(0, 1); });

    std::vector<float> values;
    for (std::size_t sample = 0; sample < contextCount * samplesPerContext; ++sample) {
        const std::size_t context = sample % contextCount;
        const float strength = random.uniform(0.8F, 1);
        for (std::size_t i = 0; i < width; ++i) {
            values.push_back((strength * patterns[(context * width) + i]) + random.uniform(-0.05F, 0.05F));
        }
        const bool validates = sample / contextCount % 10 == 0;
        (validates ? data.validation : data.training).push_back({SampleId(sample), ContextId(context)});
    }
    data.samples = SampleArray(std::move(values), width);

    std::vector<float> noise(data.samples.frameCount() * width);
    std::ranges::generate(noise, [&random] { return random.uniform(0, 1); });
    strangers = SampleArray(std::move(noise), width);
    test = data.validation;
    novel.assign(test.size(), false);
    for (const Case& source : data.validation) {
        test.push_back({source.sample, ContextId((source.context.index() + 1) % contextCount)});
        novel.push_back(true);
    }
}

DetectorSetup PatternProblem::briefSetup(const Method& method, Device device, SettingValues changes) const
{
    changes.insert({{"layers", "24,8"},
                    {"steps", "240"},
                    {"batch", "32"},
                    {"frequencies", "32"},
                    {"draws", "8"},
                    {"layer_percents", "30"},
                    {"discriminator_layers", "16"},
                    {"discriminator_steps", "64"},
                    {"discriminator_batch", "32"},
                    {"classifier_steps", "32"}});
    return {.settings = Settings(method.settings, Recipe::Default, changes),
            .rowWidth = data.samples.rowWidth(),
            .contextCount = contextCount,
            .device = device,
            .kind = kind,
            .fields = fields,
            .framesPerRow = data.samples.framesPerRow()};
}

PatternProblem asSounds(PatternProblem problem)
{
    const std::size_t width = problem.data.samples.frameWidth();
    const auto values = std::make_shared<std::vector<float>>();
    std::vector<std::size_t> offsets{0};
    for (std::size_t sample = 0; sample < problem.data.samples.sampleCount(); ++sample) {
        for (int frame = 0; frame < 32; ++frame) {
            std::ranges::transform(problem.data.samples.frames(SampleId(sample)), std::back_inserter(*values),
                                   [frame](float value) { return value * (10 + std::sin(static_cast<float>(frame))); });
        }
        offsets.push_back(values->size() / width);
    }
    problem.data.samples = SampleArray({values, values->data()}, std::move(offsets), width, 3);
    problem.kind = DataKind::Audio;
    return problem;
}

PatternProblem asTable(PatternProblem problem)
{
    const SampleArray& samples = problem.data.samples;
    const std::size_t width = samples.frameWidth();
    std::vector<float> cells(samples.values().get(), samples.values().get() + (samples.frameCount() * width));
    for (std::size_t row = 0; row < samples.frameCount(); ++row) {
        cells[row * width] = static_cast<float>(row % problem.contextCount);
        cells[(row * width) + 1] = static_cast<float>(row % 2);
    }
    for (std::size_t cell = 0; cell < cells.size(); cell += 53) {
        cells[cell] = NAN;
    }
    for (std::size_t column = 0; column < width; ++column) {
        problem.fields.push_back({.column = column, .isCategorical = column < 2});
    }
    problem.data.samples = SampleArray(std::move(cells), width);
    problem.kind = DataKind::Table;
    return problem;
}

} // namespace oddscope
