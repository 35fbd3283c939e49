#include "core/wording/grammar.h"

#include <QHash>

#include <algorithm>

namespace clockmaker::languages {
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

/// A statement as a subordinate clause: "Moral ist 3" gives "Moral 3 ist". Empty unless it is one or two
/// plain clauses whose verbs are known.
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

/// The gender of a designer's noun is unknown, so none gets an article. Some lists hold English words too,
/// for the titles of the examples.
class GermanGrammar final : public Grammar {
public:
    Form formOf(const Phrase& title) const override
    {
        const auto isVerb = [](const QString& word) {
            return isAmong(
                word.toLower(),
                u"ist sind waren hat haben kann können wird werden wurde wurden darf muss gibt steht "
                "liegt is are was were has have can could may will");
        };
        if ((title.size() > 1 &&
             isAmong(title[0].toLower(), u"er sie es man wir he she it they there you we")) ||
            std::any_of(title.begin() + 1, title.end(), isVerb))
            return Form::Statement;
        constexpr WordList verbs =
            u"ist sind war hat haben kann wird wurde darf muss steht liegt is are was has have can cannot";
        return isAmong(title[0], verbs) ? Form::Predicate : Form::Quality;
    }

    /// Nouns keep their capital.
    bool losesCapital(const Phrase& title) const override
    {
        return title.opensWith(
            u"Der Die Das Ein Eine Kein Keine Er Es Ist Sind Hat Haben Kann Wird Wurde Darf "
            "Muss Steht Liegt Im In Am An Auf Unter Außer The A There He Is Has Can");
    }

    bool isWordedAsQuestion(const Phrase& title) const override
    {
        return title.size() > 1 &&
               isAmong(title[0].toLower(),
                       u"bin bist ist sind seid war waren hat hast haben habt kann können darf dürfen muss "
                       "müssen soll sollen wird werden gibt is are were has have do does did can");
    }

    bool endsInPreposition(const Phrase& words) const override
    {
        return words.closesWith(u"an auf bei für gegen gegenüber mit nach über von vor zu");
    }

    bool namesDie(const Phrase& words) const override
    {
        return words.last().endsWith("würfel", Qt::CaseInsensitive) ||
               words.from(0).contains("würfel für ", Qt::CaseInsensitive);
    }

    /// Only the catalogue's words for a record: Eintrag, Paar-Eintrag and „Mann“-Eintrag.
    QString indefinite(const QString& noun) const override
    {
        const QString head = noun.startsWith(u'„') ? noun.section(u'“', 1) : noun;
        return isAmong(Phrase(head)[0], u"Eintrag Paar-Eintrag -Eintrag") ? "ein " + noun : noun;
    }

    /// Of the usual words for a turn, alone or at the end of a compound.
    QString plural(const QString& noun) const override
    {
        const QString word = noun.toLower();
        if (endsWithAny(word, u"runde phase woche stunde minute sekunde etappe"))
            return noun + u'n';
        if (word.endsWith("zug"))
            return noun.chopped(2) + "üge";
        if (word.endsWith("nacht"))
            return noun.chopped(4) + "ächte";
        if (endsWithAny(word, u"tag monat jahr quartal schritt takt impuls segment abschnitt"))
            return noun + u'e';
        if (endsWithAny(word, u"ung ion zeit"))
            return noun + "en";
        return isAmong(word, u"move turn bound round") || word.endsWith("saison") ? noun + u's' : noun;
    }

    QString headOf(const QString& noun) const override
    {
        if (const qsizetype end = noun.lastIndexOf("“-Eintrag aus "); end > 1 && noun.startsWith(u'„'))
            return noun.sliced(1, end - 1);
        const Phrase words(noun);
        return words.opensWith(u"Eintrag Paar-Eintrag") && words[1] == u"aus" ? words[0] : noun;
    }

    QString denied(const QString& statement) const override
    {
        const Phrase words(statement);
        if (statement.contains(u',') || isIntricate(words))
            return {};
        if (words.opensWith(u"ein eine") && words.find(u"ist hat kann wird wurde") > 1)
            return u'k' + statement;
        if (const qsizetype article = words.find(u"ein eine einen");
            isAmong(words[article - 1], u"hat haben ist gibt"))
            return words.with(article, u'k' + words[article]);
        if (isAmong(words[words.size() - 2], u"hat haben kann können darf wird wurde") &&
            isSmallWord(words.last()))
            return words.with(words.size() - 1, "nicht", 0);
        const qsizetype verb = words.find(u"ist sind waren");
        return verb < 0 ? QString() : words.with(verb + 1, "nicht", 0);
    }

    QString ofSeveral(const Phrase& predicate) const override
    {
        static const QHash<QString, QString> plurals{
            {"ist", "sind"},    {"sind", "sind"}, {"hat", "haben"},    {"haben", "haben"}, {"kann", "können"},
            {"wird", "werden"}, {"war", "waren"}, {"steht", "stehen"}, {"liegt", "liegen"}};
        // The noun of "ist ein Held" would need a plural too.
        const bool hasNoun =
            predicate[0] == u"ist" && startsWithAny(predicate[predicate[1] == u"nicht" ? 2 : 1], u"ein kein");
        const QString verb = plurals.value(predicate[0]);
        return verb.isEmpty() || hasNoun || predicate.size() < 2 ? QString() : predicate.with(0, verb);
    }

    QString complementOf(const Phrase& predicate) const override
    {
        return predicate.opensWith(u"ist sind") ? predicate.from(1) : QString();
    }

    /// The catalogue's "wenn gilt:" and "sobald gilt:" suit any statement. A short and plain one reads better
    /// with its verb last.
    QString mended(const QString& condition) const override
    {
        constexpr qsizetype longestReordered = 200;
        const Phrase words(condition);
        if (!words.opensWith(u"wenn sobald") || words[1] != u"gilt:" || condition.size() > longestReordered)
            return condition;
        const QString clause = withVerbLast(words.from(2));
        return clause.isEmpty() ? condition : words[0] + u' ' + clause;
    }

private:
    /// Changing one word of "jede Kanone ist geladen" does not give its opposite.
    static bool isIntricate(const Phrase& words)
    {
        const qsizetype verb = words.find(u"ist sind hat haben kann");
        for (qsizetype index = 0; index < words.size(); ++index) {
            if (isAmong(words[index],
                        u"und oder nicht nie meisten jemand niemand etwas nichts nur noch schon wenn dass") ||
                startsWithAny(words[index], u"kein alle beide jede einige manche mehrere viele wenige") ||
                (index > 0 && index + 1 < verb && words[index].startsWith("ein")))
                return true;
        }
        return false;
    }
};

} // namespace

const Grammar& german()
{
    static const GermanGrammar rules;
    return rules;
}

} // namespace clockmaker::languages
