#include "core/formats/export/csv_cell.h"

#include <QRegularExpression>

namespace clockmaker {

QString csvTextCell(QString words)
{
    // In some countries a spreadsheet splits at semicolons and tabs, whatever the quotes say.
    static const QRegularExpression formula(
        QStringLiteral(R"((\A|[;\t\r\n])(?=[\s"]*[-+=@\x{ff0b}\x{ff0d}\x{ff1d}\x{ff20}]))"),
        QRegularExpression::UseUnicodePropertiesOption);
    static const QRegularExpression special(QStringLiteral(R"([",;\t\r\n])"));
    words.replace(formula, QStringLiteral("\\1'"));
    return words.contains(special) ? u'"' + words.replace(u'"', QStringLiteral("\"\"")) + u'"' : words;
}

} // namespace clockmaker
