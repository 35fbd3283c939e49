#include "core/formats/import/encoding.h"

#include <unicode/ucsdet.h>
#include <unicode/unistr.h>

namespace clockmaker::importing {

DetectedEncoding detectEncoding(const QByteArray& bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    const icu::LocalUCharsetDetectorPointer detector(ucsdet_open(&status));
    ucsdet_setText(detector.getAlias(), bytes.constData(), static_cast<int>(bytes.size()), &status);
    const UCharsetMatch* match = ucsdet_detect(detector.getAlias(), &status);
    if (!match)
        return {};
    const QString name = QString::fromLatin1(ucsdet_getName(match, &status));
    // Windows-1252 extends Latin-1 with dashes and quotation marks, which ICU seeks only in the first 8 kB.
    return {name == u"ISO-8859-1" ? "windows-1252" : name, ucsdet_getConfidence(match, &status) == 100};
}

QString decodeText(const QByteArray& bytes, const QString& encoding)
{
    const icu::UnicodeString decoded(bytes.constData(), static_cast<int>(bytes.size()),
                                     encoding.toLatin1().constData());
    QStringView text(decoded.getBuffer(), decoded.length());
    while (text.startsWith(QChar::ByteOrderMark))
        text = text.sliced(1);
    return text.toString();
}

} // namespace clockmaker::importing
