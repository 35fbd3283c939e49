#include "core/wording/grammar.h"

#include <QHash>

#include <algorithm>

namespace clockmaker::languages {
namespace {

/// The catalogue's words for a record, which are all feminine.
constexpr WordList frenchRecordNouns = u"fiche carte paire";

/// "n" for "n’est". Empty if the word has no apostrophe.
QString elidedPartOf(QString word)
{
    const qsizetype apostrophe = word.replace(u'\'', u'’').indexOf(u'’');
    return apostrophe < 0 ? QString() : word.first(apostrophe);
}

/// "est" for "n’est".
QString withoutElision(QString word)
{
    return word.replace(u'\'', u'’').section(u'’', -1);
}

/// The gender of a designer's noun is unknown, so none gets an article. Some lists hold English words too,
/// for the titles of the examples.
class FrenchGrammar final : public Grammar {
public:
    Form formOf(const Phrase& title) const override
    {
        const auto isVerb = [](const QString& word) {
            return isAmong(isAmong(elidedPartOf(word), u"n s") ? withoutElision(word) : word,
                           u"est sont était ont a peut peuvent doit doivent is are has have can");
        };
        if (title.opensWith(u"il elle ils elles on vous nous he she it they there you we") ||
            elidedPartOf(title[0]) == u"c" ||
            (title.size() > 2 && std::any_of(title.begin() + 1, title.end() - 1, isVerb)))
            return Form::Statement;
        const qsizetype at = title[0] == u"ne" ? 1 : 0;
        const QString verb = elidedPartOf(title[at]) == u"n" ? withoutElision(title[at]) : title[at];
        // A lone "a" may be English, or "à" without its accent.
        const QString next = title[at + 1];
        const bool isAvoir = verb == u"a" && (next.isEmpty() || next.endsWith(u'é') ||
                                              isAmong(next, u"un une des du pas déjà"));
        return isAvoir || isAmong(verb, u"est sont ont peut peuvent doit doivent vaut") ? Form::Predicate
                                                                                        : Form::Quality;
    }

    /// A noun without its article stands as a name, and keeps its capital.
    bool losesCapital(const Phrase& title) const override
    {
        return isAmong(elidedPartOf(title[0]), u"L C N") ||
               title.opensWith(
                   u"Le La Les Un Une Des Son Sa Ses Votre Vos Il Ils Elle Elles On Vous Est Sont A Ont "
                   "Peut Doit Ne The An There He It");
    }

    bool isWordedAsQuestion(const Phrase& title) const override
    {
        const QString first = title[0].toLower();
        return title.size() > 1 && (isAmong(first, u"est-ce is are was were has have do does did can") ||
                                    endsWithAny(first, u"-il -elle -on -tu -nous -vous -ils -elles") ||
                                    (first == u"y" && title[1] == u"a-t-il"));
    }

    bool hasDeterminer(const Phrase& noun) const override
    {
        return elidedPartOf(noun[0]) == u"l" ||
               isAmong(noun[0],
                       u"le la les un une des ce cet cette ces son sa ses leur leurs votre vos chaque");
    }

    bool endsInDeterminer(const Phrase& words) const override
    {
        if (!words.last().isEmpty())
            return isAmong(words.last().toLower(), u"l' l’");
        return isAmong(words[words.size() - 2].toLower(),
                       u"le la les un une du des au ce cet cette son sa leur votre chaque");
    }

    bool endsInPreposition(const Phrase& words) const override
    {
        return words.closesWith(u"à de par pour sur avec contre envers vers chez dans");
    }

    bool namesDie(const Phrase& words) const override
    {
        return std::ranges::any_of(words, [](const QString& word) { return word.toLower() == u"dé"; });
    }

    QString definite(const QString& noun) const override
    {
        const Phrase words(noun);
        return isAmong(words[words.opensWith(u"première seconde") ? 1 : 0], frenchRecordNouns) ? "la " + noun
                                                                                               : noun;
    }

    QString indefinite(const QString& noun) const override
    {
        return isAmong(Phrase(noun)[0], frenchRecordNouns) ? "une " + noun
                                                           : "une valeur pour «\u00A0" + noun + "\u00A0»";
    }

    /// "tours de jeu". A compound such as "demi-journée" is left alone.
    QString plural(const QString& noun) const override
    {
        const Phrase words(noun);
        if (!isSmallWord(words[0].toLower()) || endsWithAny(words[0], u"s x z"))
            return noun;
        return words.with(0, words[0] + (endsWithAny(words[0], u"eau eu") ? u'x' : u's'));
    }

    QString denied(const QString& statement) const override
    {
        const Phrase words(statement);
        if (isIntricate(words))
            return {};
        if (const qsizetype verb = words.find(u"est"); verb >= 0)
            return words.with(verb, "n’est pas");
        if (const qsizetype verb = words.find(u"sont peut peuvent"); verb >= 0)
            return words.with(verb, "ne " + words[verb] + " pas");
        const qsizetype verb = words.find(u"a");
        if (verb < 0)
            return {};
        const QString next = words[verb + 1];
        if (verb + 2 < words.size() && isAmong(next, u"déjà un une"))
            return words.with(verb, next == u"déjà" ? QString("n’a pas encore") : "n’a auc" + next, 2);
        return next.endsWith(u'é') || isAmong(next, u"agi fui perdu subi") ? words.with(verb, "n’a pas")
                                                                           : QString();
    }

    QString ofSeveral(const Phrase& predicate) const override
    {
        static const QHash<QString, QString> plurals{{"est", "sont"},     {"n’est", "ne sont"},
                                                     {"a", "ont"},        {"n’a", "n’ont"},
                                                     {"peut", "peuvent"}, {"doit", "doivent"}};
        const qsizetype at = predicate[0] == u"ne" ? 1 : 0;
        const QString verb = plurals.value(predicate[at]);
        return verb.isEmpty() || at + 1 == predicate.size() ? QString() : predicate.with(at, verb);
    }

    QString complementOf(const Phrase& predicate) const override
    {
        return predicate.opensWith(u"est sont") ? predicate.from(1) : QString();
    }

    QString mended(const QString& condition) const override
    {
        const Phrase words(condition);
        if (condition.startsWith(u"dès que ") &&
            isAmong(words[2], u"il ils elle elles on un une aucun aucune"))
            return "dès qu’" + words.from(2);
        return words.opensWith(u"si") && isAmong(words[1], u"il ils") ? "s’" + words.from(1) : condition;
    }

private:
    /// Changing the verb of "un ennemi est au contact" or of "il y a un ennemi" does not give its opposite.
    static bool isIntricate(const Phrase& words)
    {
        bool mayHaveVerb = true;
        for (qsizetype index = 0; index < words.size(); ++index) {
            const QString word = withoutElision(words[index]).section(u'-', 0, 0);
            const bool isVerb = isAmong(word, u"est sont a ont peut peuvent doit");
            if (isAmong(words[index],
                        u"et ou ne pas jamais aucun aucune tout toute tous toutes chaque chacun chacune "
                        "quelque quelques plusieurs certain certaine certains certaines seul seule "
                        "seuls seules seulement qui que dont si quand encore toujours") ||
                isAmong(elidedPartOf(words[index]), u"n qu quelqu") ||
                (isVerb &&
                 (!mayHaveVerb || isAmong(words[index - 1], u"y en le la les lui leur se me nous vous"))))
                return true;
            mayHaveVerb = mayHaveVerb && !isVerb && !isAmong(word, u"un une des");
        }
        return false;
    }
};

} // namespace

const Grammar& french()
{
    static const FrenchGrammar rules;
    return rules;
}

} // namespace clockmaker::languages
