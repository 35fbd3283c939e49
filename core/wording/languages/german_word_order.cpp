#include "core/wording/languages/german_word_order.h"

#include "core/wording/languages/phrase.h"

namespace clockmaker::grammar {
namespace {

/// Splits at spaces, but not within brackets or quotation marks. Empty if there is punctuation outside those.
QStringList outerWordsOf(const QString& text)
{
    QStringList words{QString()};
    int depth = 0;
    bool isQuoted = false;
    for (const QChar letter : text) {
        if (!isQuoted)
            depth += int{letter == u'('} - int{letter == u')'};
        isQuoted = isQuoted ? letter != u'“' : depth == 0 && letter == u'„';
        const bool isOuter = depth == 0 && !isQuoted;
        if (depth < 0 || (isOuter && QStringView(u",:;").contains(letter)))
            return {};
        if (isOuter && letter == u' ')
            words.emplaceBack();
        else
            words.last() += letter;
    }
    return depth == 0 && !isQuoted ? words : QStringList();
}

/// "war", "zeigt" and "gibt" count only in the catalogue's own phrases, as a title may use them otherwise.
bool isMovableVerb(const QStringList& words, qsizetype index)
{
    const QString& word = words[index];
    const QString rest = words.mid(index + 1, 2).join(u' ');
    if (word == u"war")
        return rest.startsWith("unter ") || rest == u"nicht unter";
    if (word == u"zeigt")
        return rest.endsWith("einen Pasch") || startsWithAny(rest, u"mehr höchstens");
    if (word == u"gibt")
        return words.value(index - 1) == u"es";
    return isAmong(word, u"ist sind waren hat haben kann können wird wurde darf muss");
}

/// Empty unless the clause has one verb, with words after it. A second clause may share the first's subject.
QString clauseWithVerbLast(QStringList words, bool needsSubject)
{
    QList<qsizetype> verbs;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (isMovableVerb(words, index))
            verbs << index;
    }
    if (verbs.size() != 1 || verbs.first() == words.size() - 1 || (needsSubject && verbs.first() == 0))
        return {};
    words.move(verbs.first(), words.size() - 1);
    return words.join(u' ');
}

/// "es existiert ein Eintrag aus Truppe (…)"
bool saysRecordExists(const QStringList& words)
{
    return words.mid(0, 2).join(u' ') == u"es existiert" && isAmong(words.value(2), u"ein kein") &&
           words.value(4) == u"aus" &&
           (words.size() == 6 || (words.size() == 7 && words.last().startsWith(u'(')));
}

} // namespace

QString withVerbLast(const QString& statement)
{
    const QStringList words = outerWordsOf(statement);
    if (isSmallWord(statement.startsWith("nicht ") ? statement.section(u' ', 1) : statement))
        return statement;
    if (statement.startsWith(u'„') && words.mid(1).join(u' ') == u"trifft nicht zu")
        return words.first() + " nicht zutrifft";
    if (saysRecordExists(words))
        return words.mid(2).join(u' ') + " existiert";

    QList<qsizetype> joins;
    for (qsizetype index = 0; index < words.size(); ++index) {
        if (words[index] == u"oder" || (words[index] == u"und" && words.value(index - 2) != u"zwischen"))
            joins << index;
    }
    if (joins.size() > 1 || words.contains(u"existiert"))
        return {};
    if (joins.isEmpty())
        return clauseWithVerbLast(words, true);
    const qsizetype join = joins.first();
    const QStringList clauses{clauseWithVerbLast(words.first(join), true), words[join],
                              clauseWithVerbLast(words.mid(join + 1), false)};
    return clauses.contains(QString()) ? QString() : clauses.join(u' ');
}

} // namespace clockmaker::grammar
