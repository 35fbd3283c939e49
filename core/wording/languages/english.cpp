#include "core/wording/grammar.h"

#include <algorithm>

namespace clockmaker::languages {
namespace {

/// "hits" and "shoots", but not "loss", "bonus" or "axis".
bool hasSuffixS(const QString& word)
{
    return word.size() > 1 && word.endsWith(u's') && !endsWithAny(word, u"ss us is aos");
}

bool endsInConsonant(const QString& word)
{
    return !word.isEmpty() && !endsWithAny(word, u"a e i o u");
}

bool isCapitalised(const QString& word)
{
    return word.size() > 1 && word[0].isUpper() && word[1].isLower();
}

/// Whether `word` is small letters and then this ending.
bool isFormedWith(const QString& word, QStringView ending)
{
    return word.size() > ending.size() && word.endsWith(ending) && isSmallWord(word);
}

QString singularOfEnglishNoun(const QString& noun)
{
    if (noun.endsWith("ies")) {
        const QString stem = noun.chopped(3);
        return endsInConsonant(stem) && !endsWithAny(stem, u"spec ser") ? stem + u'y' : QString();
    }
    if (endsWithAny(noun, u"sses xes ches shes"))
        return noun.chopped(2);
    if (noun.endsWith("men"))
        return noun.chopped(3) + "man";
    return hasSuffixS(noun) ? noun.chopped(1) : QString();
}

class EnglishGrammar final : public Grammar {
public:
    Form formOf(const Phrase& title) const override
    {
        const auto isVerb = [](const QString& word) {
            return isAmong(word, u"is are was were has have can could may will");
        };
        if (title.opensWith(u"he she it they there you we") ||
            std::any_of(title.begin() + 1, title.end(), isVerb))
            return Form::Statement;
        const QString first = title[0];
        const bool isVerbFirst = isAmong(first, u"is are was has have can cannot could may will") ||
                                 (hasSuffixS(first) && isSmallWord(first.chopped(2)));
        return isVerbFirst ? Form::Predicate : Form::Quality;
    }

    /// "Exposed flanks" and "The Riffs", but not "Loss Threshold" or "SAM".
    bool losesCapital(const Phrase& title) const override
    {
        return title.opensWith(u"The A An Your") || (isCapitalised(title[0]) && !isCapitalised(title[1]));
    }

    bool isWordedAsQuestion(const Phrase& title) const override
    {
        constexpr WordList verbs =
            u"am is are was were has have had do does did can could may might must shall should will would";
        const QString first = title[0].toLower().replace(u'’', u'\'');
        return title.size() > 1 &&
               (first == u"can't" || isAmong(first.endsWith("n't") ? first.chopped(3) : first, verbs));
    }

    bool hasDeterminer(const Phrase& noun) const override
    {
        return isAmong(noun[0],
                       u"the a an another this that his her its their your our each one how in on at");
    }

    bool endsInDeterminer(const Phrase& words) const override
    {
        const QString word = words[words.size() - 2].toLower();
        return words.last().isEmpty() && (isAmong(word, u"the a an this his her its their your each every") ||
                                          endsWithAny(word, u"'s ’s"));
    }

    bool endsInPreposition(const Phrase& words) const override
    {
        return words.closesWith(u"on to by from with against of for at over towards");
    }

    bool namesDie(const Phrase& words) const override
    {
        const qsizetype die = words.find(u"die");
        return words.last() == u"die" || (die >= 0 && words[die + 1] == u"for");
    }

    QString definite(const QString& noun) const override
    {
        return hasDeterminer(noun) ? noun : "the " + noun;
    }

    QString indefinite(const QString& noun) const override
    {
        const QString word = noun.toLower();
        const bool soundsVowel = startsWithAny(word, u"a e i o u") && !startsWithAny(word, u"uni use eu one");
        return (soundsVowel ? "an " : "a ") + noun;
    }

    QString possessed(const QString& owner, const QString& noun) const override
    {
        return owner + (hasSuffixS(owner) ? "’ " : "’s ") + noun;
    }

    /// Of the titles that can follow "is", only a participle is sure to stand before a noun too.
    QString every(const QString& noun, const QString& quality) const override
    {
        if (headOf(noun) != noun)
            return {};
        if (quality.isEmpty())
            return "every " + noun;
        const bool isParticiple = isFormedWith(quality, u"ed") || isFormedWith(quality, u"en") ||
                                  isFormedWith(quality, u"ing") || quality == u"spent";
        return isParticiple ? "every " + quality + u' ' + noun : QString();
    }

    /// The plural is among the first words: "battles won", "enemy units in sight".
    QString asQuantity(const QString& noun) const override
    {
        const Phrase words(noun);
        for (qsizetype index = 0; index < 3 && !hasDeterminer(words); ++index) {
            if (hasSuffixS(words[index]) && !endsWithAny(words[index], u"'s ’s"))
                return "number of " + noun;
            if (isAmong(words[index], u"of for in on at to that when before between"))
                break;
        }
        return noun;
    }

    QString singular(const QString& nouns) const override
    {
        const Phrase words(nouns);
        if (words.opensWith(u"your") && hasSuffixS(words.last()))
            return words.from(1).chopped(1) + " of yours";
        const QString bare = words.opensWith(u"the") ? words.from(1) : nouns;
        const QString head = bare.section(" of ", 0, 0);
        const QString one = singularOfEnglishNoun(head);
        return one.isEmpty() ? one : one + bare.mid(head.size());
    }

    QString plural(const QString& noun) const override
    {
        if (noun.endsWith(u'y') && endsInConsonant(noun.chopped(1)))
            return noun.chopped(1) + "ies";
        if (endsWithAny(noun, u"ss ch sh"))
            return noun + "es";
        return noun.isEmpty() || endsWithAny(noun, u"s x") ? noun : noun + u's';
    }

    QString headOf(const QString& noun) const override
    {
        return noun.section(" of ", 0, 0).section(" in ", 0, 0);
    }

    QString denied(const QString& statement) const override
    {
        const Phrase words(statement);
        if (isIntricate(words))
            return {};
        if (statement.startsWith("there is ") && isAmong(words[2], u"a an") && words.size() > 3)
            return words.with(2, "no");
        if (statement.startsWith("there is ") && isSmallWord(words[2]) && words[3] == u"to" &&
            words.size() > 4)
            return words.with(2, "no", 0);
        if (words.opensWith(u"a an"))
            return words.with(0, "no");
        if (const qsizetype next = words.find(u"has have") + 1; next > 0) {
            if (isAmong(words[next], u"a an") && next + 1 < words.size())
                return words.with(next, "no");
            if (isFormedWith(words[next], u"ed") || isAmong(words[next], u"been lost won made"))
                return words.with(next, "not", 0);
        }
        if (const qsizetype can = words.find(u"can"); can >= 0)
            return words.with(can, "cannot");
        const qsizetype verb = words.find(u"is are was were could may will");
        return verb < 0 ? QString() : words.with(verb + 1, "not", 0);
    }

    QString ofSeveral(const Phrase& predicate) const override
    {
        if (predicate.opensWith(u"is")) {
            const qsizetype article = predicate[1] == u"not" ? 2 : 1;
            if (isAmong(predicate[article], u"a an") && predicate.size() == article + 2 &&
                isSmallWord(predicate.last()))
                return (article == 2 ? "are not " : "are ") + predicate.last() + u's';
            return predicate.with(0, "are");
        }
        if (predicate.opensWith(u"has"))
            return predicate.with(0, "have");
        if (predicate.opensWith(u"was"))
            return predicate.with(0, "were");
        return predicate.opensWith(u"are have can cannot could may will") ? predicate.from(0) : QString();
    }

    QString complementOf(const Phrase& predicate) const override
    {
        return predicate.opensWith(u"is are") ? predicate.from(1) : QString();
    }

    bool opensConsequence(QStringView words) const override { return words.startsWith(u" then "); }

    QString clipped(const QString& statement) const override
    {
        const Phrase words(statement);
        // What is left of "there is a man who is hurt" would not read as a statement.
        if (statement.startsWith("there ") && words[2] != u"no" && words.find(u"that whose where") >= 0)
            return statement;
        if (isAmong(words[0], u"he she it they there") && isAmong(words[1], u"is are") && words.size() > 2)
            return words.from(2);
        if (words.opensWith(u"he she it they") && isAmong(words[1], u"has have can cannot could"))
            return words.from(1);
        const qsizetype verb = words.find(u"is are");
        const bool isPlace = verb > 0 && isAmong(words[verb + 1], u"in within beside near at on");
        if (words.opensWith(u"a an no") && isPlace && !isIntricate(words.from(1)))
            return words.from(verb + 1).prepend(statement.section(u' ', 0, verb - 1) + u' ');
        return words.opensWith(u"is are") ? words.from(1) : statement;
    }

    QString ceased(const Phrase& denial) const override
    {
        if (denial.opensWith(u"not"))
            return denial.with(0, "no longer");
        const qsizetype verb = denial.find(u"is are");
        return verb >= 0 && denial[verb + 1] == u"not" ? denial.with(verb + 1, "no longer") : QString();
    }

    QString affirmed(const QString& word) const override
    {
        const bool denies =
            word.startsWith("un") && word.endsWith("ed") && !startsWithAny(word, u"uni under");
        return denies ? word.mid(2) : QString();
    }

    QString subjectOf(const Phrase& statement) const override
    {
        const qsizetype verb = statement.find(u"is are");
        return verb > 0 ? statement.from(0).section(u' ', 0, verb - 1) : QString();
    }

    QString afterSingular(const QString& rest) const override
    {
        if (rest.startsWith(" have "))
            return Phrase(rest).with(1, "has");
        return rest.startsWith(" are ") ? Phrase(rest).with(1, "is") : rest;
    }

    QString counted(const QString& noun) const override
    {
        if (noun.startsWith("number of "))
            return Phrase(noun).from(2);
        return asQuantity(noun) == noun ? QString() : noun;
    }

    QString stemOf(const QString& word) const override
    {
        static const QStringList numbers =
            QString("zero one two three four five six seven eight nine ten").split(u' ');
        if (const qsizetype number = numbers.indexOf(word); number >= 0)
            return QString::number(number);
        if (isAmong(word, u"no not none never nothing nobody cannot"))
            return "not";
        if (word == u"fewer")
            return "less";
        if (isAmong(word,
                    u"a an the this that these those he she it they him her them his its their s is are was "
                    "were be been has have had do does of to in on at by for from with and or as so then "
                    "there who whom whose which where now yet between number"))
            return {};
        QString stem = hasSuffixS(word) && word.size() > 3 ? word.chopped(1) : word;
        for (const QStringView ending : {QStringView(u"ing"), QStringView(u"ed"), QStringView(u"e")}) {
            if (stem.size() > ending.size() + 2 && stem.endsWith(ending))
                return stem.chopped(ending.size());
        }
        return stem;
    }

    bool reportsState(const Phrase& sentence) const override
    {
        if (sentence.find(u"must may can should will gets takes") >= 0)
            return false;
        const qsizetype verb = sentence.find(u"is are was were has have");
        if (!sentence.opensWith(u"The It He She They"))
            return false;
        return verb < 0 ? isFormedWith(sentence[2], u"ed") && !hasSuffixS(sentence[3])
                        : verb < 4 && !isFormedWith(sentence[verb + 1], u"ed") && sentence[verb + 1] != u"to";
    }

    bool isPrompt(const Phrase& sentence) const override
    {
        if (sentence.find(u"and if unless twice each every") >= 0)
            return false;
        if (sentence.from(0).startsWith("What do you do"))
            return true;
        if (sentence.opensWith(u"Roll"))
            return isAmong(sentence[sentence[1] == u"once" ? 2 : 1], u"to for");
        return sentence.opensWith(u"Turn Draw") && sentence.size() <= 4 && sentence.last().startsWith("card");
    }

    bool isAnswer(const Phrase& label) const override
    {
        const bool isEcho = label.size() <= 3 && label.opensWith(u"I It He She They") &&
                            isAmong(label[1], u"am is are was were has have does do did can cannot may") &&
                            (label.size() == 2 || label[2] == u"not");
        return isEcho || label.from(0) == u"Not yet";
    }

private:
    /// Changing one word of "every gun is loaded" does not give its opposite.
    static bool isIntricate(const Phrase& words)
    {
        const auto isQuantifier = [](const QString& word) {
            return isAmong(word,
                           u"and or not no never any all both each every some most many several few only "
                           "who that which if when") ||
                   isFormedWith(word, u"one") || isFormedWith(word, u"body") || isFormedWith(word, u"thing");
        };
        const auto isVerb = [](const QString& word) { return isAmong(word, u"is are has have can"); };
        return std::any_of(words.begin(), words.end() - 1, isQuantifier) ||
               std::count_if(words.begin(), words.end() - 1, isVerb) > 1;
    }
};

} // namespace

const Grammar& english()
{
    static const EnglishGrammar rules;
    return rules;
}

} // namespace clockmaker::languages
