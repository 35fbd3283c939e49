#pragma once

#include <QRegularExpression>

namespace clockmaker::exporting {

/// `words`, with each character that `special` matches written as `lead`, its decimal code and a semicolon.
inline QString withCharacterCodes(const QString& words, const QRegularExpression& special,
                                  const QString& lead)
{
    QString coded;
    qsizetype done = 0;
    for (const QRegularExpressionMatch& match : special.globalMatch(words)) {
        const qsizetype at = match.capturedStart();
        coded += words.mid(done, at - done) + lead + QString::number(words[at].unicode()) + u';';
        done = at + 1;
    }
    return coded + words.mid(done);
}

} // namespace clockmaker::exporting
