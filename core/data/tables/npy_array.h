#pragma once

#include <QIODevice>

#include <memory>
#include <span>
#include <vector>

namespace oddscope {

/// One array in NumPy's .npy format, of numbers, booleans or text. Pickled objects are refused, since reading them
/// runs code. Members throw Error with the cause alone.
class NpyArray {
public:
    explicit NpyArray(std::unique_ptr<QIODevice> file);

    [[nodiscard]] const std::vector<qint64>& shape() const { return m_shape; }
    [[nodiscard]] bool holdsText() const { return m_kind == 'U' || m_kind == 'S'; }
    /// The next values in row-major order, whichever order the file has. Every call must take equally many.
    void nextNumbers(std::span<double> numbers);
    QByteArray nextText();

private:
    void readHeader();
    const char* nextBytes(qint64 count);

    std::unique_ptr<QIODevice> m_file;
    std::vector<qint64> m_shape;
    char m_kind = 0;
    qint64 m_itemBytes = 0;
    bool m_isBigEndian = false;
    bool m_isColumnMajor = false;
    qint64 m_count = 1;
    qint64 m_taken = 0;
    QByteArray m_block;
    QByteArray m_gathered;
    qsizetype m_blockPosition = 0;
};

} // namespace oddscope
