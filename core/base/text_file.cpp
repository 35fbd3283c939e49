#include "core/base/text_file.h"

#include "core/base/tr.h"
#include "core/storage/file_writing.h"

#include <QFileInfo>
#include <QStringDecoder>

namespace clockmaker {
namespace {

QString fromWindows1252(const QByteArray& bytes)
{
    // It differs from Latin-1 only in 0x80 to 0x9F, and Qt 6.4 has no converter for it on every system.
    static constexpr QStringView high = u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    QString text = QString::fromLatin1(bytes.constData(), bytes.size());
    for (QChar& character : text) {
        if (const int index = character.unicode() - 0x80; index >= 0 && index < high.size())
            character = high[index];
    }
    return text;
}

/// The encoding that a byte order mark names, or that the zero bytes beside an ASCII first letter show.
std::optional<QStringConverter::Encoding> evidentEncoding(const QByteArray& bytes)
{
    if (const auto marked = QStringConverter::encodingForData(bytes))
        return marked;
    if (bytes.size() < 4 || (bytes[0] == 0) == (bytes[1] == 0))
        return bytes.startsWith(QByteArray(3, 0)) ? std::optional(QStringConverter::Utf32BE) : std::nullopt;
    if (bytes[0] == 0)
        return QStringConverter::Utf16BE;
    return bytes[2] == 0 && bytes[3] == 0 ? QStringConverter::Utf32LE : QStringConverter::Utf16LE;
}

} // namespace

Result<QByteArray> readFileBytes(const QString& path, qsizetype limit)
{
    const QFileInfo info(path);
    if (!info.exists())
        return Error{Tr::tr("There is no such file."), path};
    if (!info.isFile())
        return Error{info.isDir() ? Tr::tr("This is a folder, not a file.") : Tr::tr("This is not a file."),
                     path};
    if (info.size() > limit)
        return Error{Tr::tr("The file is larger than the limit of %1 MB.").arg(limit / 1024 / 1024), path};
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return Error{Tr::tr("The file cannot be read: %1").arg(file.errorString()), path};
    return file.readAll();
}

Failure writeFileBytes(const QString& path, const QByteArray& bytes)
{
    return replaceFiles({{path, bytes}});
}

QString decodeText(const QByteArray& bytes)
{
    const auto evident = evidentEncoding(bytes);
    QStringDecoder decoder(evident.value_or(QStringConverter::Utf8), QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (!evident && decoder.hasError())
        text = fromWindows1252(bytes);
    while (text.startsWith(QChar::ByteOrderMark))
        text.remove(0, 1);
    // DOS editors end a file with Ctrl+Z.
    if (text.endsWith(u'\x1a'))
        text.chop(1);
    return text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace(u'\r', u'\n');
}

} // namespace clockmaker
