#include "core/base/encoding.h"

#include <magic.h>
#include <unicode/unistr.h>

#include <memory>

namespace clockmaker {
namespace {

/// Without the Ctrl+Z with which DOS editors end a file.
qsizetype lengthOfText(const QByteArray& bytes)
{
    return bytes.size() - (bytes.endsWith('\x1a') ? 1 : 0);
}

} // namespace

DetectedEncoding detectEncoding(const QByteArray& bytes)
{
    constexpr int onlyEncoding =
        MAGIC_MIME_ENCODING | MAGIC_NO_CHECK_SOFT | (MAGIC_NO_CHECK_BUILTIN & ~MAGIC_NO_CHECK_ENCODING);
    const std::unique_ptr<magic_set, decltype(&magic_close)> magic(magic_open(onlyEncoding), magic_close);
    magic_load(magic.get(), nullptr);
    const auto size = static_cast<std::size_t>(lengthOfText(bytes));
    // It would otherwise look only at the first 64 kB.
    magic_setparam(magic.get(), MAGIC_PARAM_ENCODING_MAX, &size);
    const QString name = QString::fromLatin1(magic_buffer(magic.get(), bytes.constData(), size));
    if (name.isEmpty() || name == u"binary")
        return {};
    if (name.startsWith("utf"))
        return {name, true};
    // It names no code page but Latin-1. Windows-1252 holds that and ASCII.
    return {"windows-1252", name == u"us-ascii"};
}

QString decodeText(const QByteArray& bytes, const QString& encoding)
{
    const icu::UnicodeString decoded(bytes.constData(), static_cast<int>(lengthOfText(bytes)),
                                     encoding.toLatin1().constData());
    QStringView text(decoded.getBuffer(), decoded.length());
    while (text.startsWith(QChar::ByteOrderMark))
        text = text.sliced(1);
    return text.toString();
}

} // namespace clockmaker
