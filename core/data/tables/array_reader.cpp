#include "core/data/tables/array_reader.h"

#include "core/data/failure.h"
#include "core/data/source_file.h"
#include "core/data/tables/npy_array.h"
#include "core/data/tables/table_builder.h"
#include "core/data/tables/written_number.h"

#include <QCryptographicHash>
#include <QFileInfo>

#include <cmath>

namespace oddscope {
namespace {

/// As for sounds by default.
constexpr qint64 framesPerRow = 5;

struct Arrays {
    std::vector<TableBuilder::Heading> headings;
    /// X, then one for each heading.
    std::vector<NpyArray> all;
};

Arrays openArrays(const QString& path)
{
    const QFileInfo info(path);
    const SourceFile whole{.path = path, .name = info.fileName(), .bytes = info.size()};
    FileOpener opener;
    Arrays arrays;
    if (info.suffix().toLower() == "npy") {
        arrays.all.emplace_back(opener.open(whole));
        return arrays;
    }
    const std::vector<SourceFile> members = membersOf(whole);
    const auto nameOf = [](const SourceFile& file) { return file.member.toLower(); };
    for (const QString name : {"x", "y", "context"}) {
        const auto found =
            name == "x" && members.size() == 1 ? members.begin() : std::ranges::find(members, name + ".npy", nameOf);
        if (found == members.end() && name == "x") {
            fail(QObject::tr("has no array named X. Save it with numpy.savez(file, X=samples, y=labels)."));
        }
        if (found == members.end() || (name != "x" && members.size() == 1)) {
            continue;
        }
        try {
            arrays.all.emplace_back(opener.open(*found));
        } catch (const Error& error) {
            fail(found->member + ' ' + error.what());
        }
        if (name != "x") {
            arrays.headings.push_back({.name = name, .isCategorical = true});
        }
    }
    return arrays;
}

/// As many cells as `room` has places.
void addNext(TableBuilder& builder, NpyArray& array, std::span<double> room)
{
    if (!array.holdsText()) {
        array.nextNumbers(room);
        builder.addNumbers(room);
        return;
    }
    for (std::size_t cell = 0; cell < room.size(); ++cell) {
        const std::string text = array.nextText().toStdString();
        if (const std::optional<double> number = readNumber(text, '.')) {
            builder.addNumber(*number);
        } else {
            builder.addText(text);
        }
    }
}

/// `width` values a row from X, or with 0 an empty column in their place, then y and context.
Dataset tableOf(Arrays& arrays, qint64 width, JobControl& control)
{
    const qint64 rows = arrays.all.front().shape().front();
    TableBuilder::checkSize(static_cast<double>(rows), static_cast<double>(width));
    arrays.headings.insert(arrays.headings.begin(), std::max<qint64>(width, 1), {});
    TableBuilder builder(arrays.headings, rows);
    std::vector<double> room(std::max<qint64>(width, 1));
    for (qint64 row = 0; row < rows; ++row) {
        if (row % 64 == 0) {
            control.checkpoint();
            control.setProgress(static_cast<double>(row) / static_cast<double>(rows));
        }
        if (width == 0) {
            builder.addText({});
        } else {
            addNext(builder, arrays.all.front(), room);
        }
        for (NpyArray& array : std::span(arrays.all).subspan(1)) {
            addNext(builder, array, std::span(room).first(1));
        }
    }
    return builder.finish(false);
}

Dataset spectrogramsOf(Arrays& arrays, JobControl& control)
{
    NpyArray& source = arrays.all.front();
    const auto [count, frames, bands] = std::tuple(source.shape()[0], source.shape()[1], source.shape()[2]);
    TableBuilder::checkSize(static_cast<double>(count * frames), static_cast<double>(bands));
    const auto values = std::make_shared<std::vector<float>>(count * frames * bands);
    std::vector<std::size_t> offsets{0};
    std::vector<double> sample(frames * bands, NAN);
    for (auto next = values->begin(); next != values->end(); offsets.push_back(offsets.back() + frames)) {
        control.checkpoint();
        if (!source.holdsText()) {
            source.nextNumbers(sample);
        }
        next = std::ranges::transform(sample, next, [&](double value) {
                   if (!(std::abs(value) < 1e12)) {
                       fail(QObject::tr("has a value that is not a finite number in X[%1].").arg(offsets.size() - 1));
                   }
                   return static_cast<float>(value);
               }).out;
    }

    Dataset dataset = tableOf(arrays, 0, control);
    dataset.kind = DataKind::Audio;
    dataset.table.clear();
    dataset.problems.clear();
    dataset.samples = SampleArray({values, values->data()}, std::move(offsets), bands, std::min(frames, framesPerRow));
    const auto [low, high] = std::ranges::minmax(*values);
    dataset.valueRange = {low, std::max(high, std::nextafter(low, HUGE_VALF))};
    QCryptographicHash hash(QCryptographicHash::Sha1);
    hash.addData((dataset.fingerprint + QString::number(bands)).toUtf8());
    hash.addData(QByteArrayView(std::as_bytes(std::span(*values))));
    dataset.fingerprint = hash.result().toHex();
    return dataset;
}

} // namespace

Dataset readArrays(const QString& path, JobControl& control)
{
    Arrays arrays = openArrays(path);
    const std::vector<qint64> shape = arrays.all.front().shape();
    if (shape.empty() || shape.size() > 3) {
        fail(
            QObject::tr("has an array of %1 dimensions. It must be samples by features, or samples by frames by bands.")
                .arg(shape.size()));
    }
    for (std::size_t i = 0; i < arrays.headings.size(); ++i) {
        std::vector<qint64> own = arrays.all[i + 1].shape();
        std::erase(own, 1);
        if (own.size() > 1 || (own.empty() ? 1 : own.front()) != shape.front()) {
            fail(QObject::tr("must have one value in %1 for each of the %2 samples in X.")
                     .arg(arrays.headings[i].name)
                     .arg(shape.front()));
        }
    }
    return shape.size() == 3 ? spectrogramsOf(arrays, control)
                             : tableOf(arrays, shape.size() == 2 ? shape.back() : 1, control);
}

} // namespace oddscope
