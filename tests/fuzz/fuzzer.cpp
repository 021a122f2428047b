// libFuzzer's entry points, for the parser that ODDSCOPE_PARSER names. The last argument is the corpus, which gets its
// seeds.

#include "core/data/files.h"
#include "tests/fuzz/parsers.h"
#include "tests/support/fixtures.h"

#include <QDir>
#include <QTemporaryDir>

#include <algorithm>

using namespace oddscope;
using namespace oddscope::testing;

namespace {

const Parser& chosenParser()
{
    return allParsers().at(std::ranges::find(allParsers(), qEnvironmentVariable("ODDSCOPE_PARSER"), &Parser::name) -
                           allParsers().begin());
}

} // namespace

// NOLINTBEGIN(readability-identifier-naming, readability-non-const-parameter): libFuzzer's.
extern "C" int LLVMFuzzerInitialize(int* count, char*** arguments)
{
    if (const QDir corpus((*arguments)[*count - 1]); corpus.exists()) {
        for (const QByteArray& seed : chosenParser().seeds()) {
            writeFile(corpus.filePath(QString::number(qHash(seed))), seed);
        }
    }
    return 0;
}

extern "C" int LLVMFuzzerTestOneInput(const char* bytes, std::size_t size)
{
    static const QTemporaryDir scratch;
    errorOf([&] { chosenParser().parse(QByteArray(bytes, static_cast<qsizetype>(size)), scratch.path()); });
    return 0;
}
// NOLINTEND(readability-identifier-naming, readability-non-const-parameter)
