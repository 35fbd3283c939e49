#pragma once

#include "core/wording/languages/phrase.h"

namespace clockmaker {

/// Fits the designer's own titles into sentences. Each language in languages/ overrides what it can.
///
/// A title that no rule fits is left as it is, and callers then choose a phrase that needs no grammar. These
/// defaults fit none, so they serve a language that has no rules of its own.
class Grammar {
public:
    using Phrase = languages::Phrase;

    /// What the title of a yes/no value is.
    enum class Form {
        Quality,   ///< "wounded"
        Predicate, ///< "has a rival"
        Statement, ///< "a battle is being fought"
    };

    Grammar() = default;
    virtual ~Grammar() = default;
    Q_DISABLE_COPY_MOVE(Grammar)

    virtual Form formOf(const Phrase& /*title*/) const { return Form::Quality; }
    /// Whether a title asks a question, though it has no question mark: "are you outnumbered".
    virtual bool isWordedAsQuestion(const Phrase& /*title*/) const { return false; }

    /// A title as it appears inside a sentence, without a merely initial capital.
    QString midSentence(const QString& title) const;
    /// Whether its first letter becomes small inside a sentence.
    virtual bool losesCapital(const Phrase& /*title*/) const { return false; }

    /// "the level". Words that have an article, or need none, stay as they are.
    virtual QString definite(const QString& noun) const { return noun; }
    /// "an envoy"
    virtual QString indefinite(const QString& noun) const { return noun; }
    /// Whether it begins with a determiner, as "the bot's side" does.
    virtual bool hasDeterminer(const Phrase& /*noun*/) const { return false; }
    /// Whether a noun that follows these words must go without an article, as after "this" or "Buffo's".
    virtual bool endsInDeterminer(const Phrase& /*words*/) const { return false; }
    virtual bool endsInPreposition(const Phrase& /*words*/) const { return false; }
    /// Whether the title of a number of sides calls it a die: "the envoy’s die".
    virtual bool namesDie(const Phrase& /*words*/) const { return false; }
    /// "the envoy’s court"
    virtual QString possessed(const QString& owner, const QString& noun) const;

    /// "every exposed unit", or with no quality "every unit". Empty unless that is sure to read well.
    virtual QString every(const QString& /*noun*/, const QString& /*quality*/) const { return {}; }

    /// "number of hits" for "hits", so that "is" can follow.
    virtual QString asQuantity(const QString& noun) const { return noun; }
    /// "kind of troops" for "kinds of troops". Empty if it is not a plural.
    virtual QString singular(const QString& /*nouns*/) const { return {}; }
    /// "moves" for "move". A word that no rule fits stays as it is.
    virtual QString plural(const QString& noun) const { return noun; }
    /// "flight" for "flight of yours".
    virtual QString headOf(const QString& noun) const { return noun; }

    /// "he has no shot" for "he has a shot". Empty unless that is sure to be the exact opposite.
    virtual QString denied(const QString& /*statement*/) const { return {}; }
    /// "have a rival" for "has a rival". Empty if the verb is not known.
    virtual QString ofSeveral(const Phrase& /*predicate*/) const { return {}; }
    /// "wounded" for "is wounded". Empty if it has another verb.
    virtual QString complementOf(const Phrase& /*predicate*/) const { return {}; }

    /// A finished condition, with whatever its language does where words meet: "si il" becomes "s’il".
    virtual QString mended(const QString& condition) const { return condition; }
    /// Whether the words that follow a condition open with "then", and so are no part of it.
    virtual bool opensConsequence(QStringView /*words*/) const { return false; }

    /// A statement as a note would have it: "a leader in range" for "a leader is in range".
    virtual QString clipped(const QString& statement) const { return statement; }
    /// "no longer loaded" for "not loaded". Empty for any other form of denial.
    virtual QString ceased(const Phrase& /*denial*/) const { return {}; }
    /// "loaded" for "unloaded". Empty for a word that denies no other.
    virtual QString affirmed(const QString& /*word*/) const { return {}; }
    /// "the gun" for "the gun is jammed". Empty unless the verb is "is" or "are".
    virtual QString subjectOf(const Phrase& /*statement*/) const { return {}; }
    /// " has no point" for " have no point": the rest of a sentence whose subject turns out to be singular.
    virtual QString afterSingular(const QString& rest) const { return rest; }
    /// "hits" for "hits" or "number of hits", so that a figure can go before it. Empty unless it is a plural.
    virtual QString counted(const QString& /*noun*/) const { return {}; }
    /// What the forms of a word in small letters share, a figure for a number, or nothing for a word such as
    /// "the". Every word of denial gives "not".
    virtual QString stemOf(const QString& word) const { return word; }
    /// Whether a sentence says how things stand, and asks for nothing to be done.
    virtual bool reportsState(const Phrase& /*sentence*/) const { return false; }
    /// Whether a sentence only calls for dice, a card or a choice: "Roll to see who moves".
    virtual bool isPrompt(const Phrase& /*sentence*/) const { return false; }
    /// Whether a label answers a question without a yes or a no: "It is", "Not yet".
    virtual bool isAnswer(const Phrase& /*label*/) const { return false; }
};

/// That of the language in use.
const Grammar& grammar();

namespace languages {
const Grammar& english();
const Grammar& french();
const Grammar& german();
} // namespace languages

} // namespace clockmaker
