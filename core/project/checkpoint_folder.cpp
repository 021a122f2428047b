#include "core/project/checkpoint_folder.h"

#include "core/data/files.h"
#include "core/numeric/error.h"
#include "core/project/safetensors.h"

#include <QDir>
#include <QJsonObject>

namespace oddscope {

CheckpointFolder::CheckpointFolder(ProjectStore store, const QString& key)
    : m_store(std::move(store)), m_folder("checkpoints/" + key)
{
}

NamedArrays CheckpointFolder::load(std::size_t network) const
try {
    QJsonObject metadata;
    NamedArrays state = fromSafetensors(readFile(pathOf(network)), &metadata);
    return metadata["sha256"] == checksumOf(ODDSCOPE_VERSION, state) ? state : NamedArrays();
} catch (const Error&) {
    return {};
}

QString CheckpointFolder::save(std::size_t network, const NamedArrays& state) const
try {
    makeFolder(m_store.pathOf(m_folder));
    writeFile(pathOf(network), toSafetensors(state, {{"sha256", checksumOf(ODDSCOPE_VERSION, state)}}));
    return {};
} catch (const Error& error) {
    return error.what();
}

void CheckpointFolder::remove() const
try {
    QDir(m_store.pathOf(m_folder)).removeRecursively();
    QDir().rmdir(m_store.pathOf("checkpoints"));
} catch (const Error&) {
    return;
}

QString CheckpointFolder::pathOf(std::size_t network) const
{
    return m_store.pathOf(m_folder + '/' + QString::number(network) + ".safetensors");
}

} // namespace oddscope
