#pragma once

#include <QString>

/// Fits the designer's own titles into sentences. Each language's rules are in languages/.
/// A title that no rule fits is left as it is, and callers then choose a phrase that needs no grammar.
namespace clockmaker::grammar {

/// What the title of a yes/no value is.
enum class Form {
    Quality,   ///< "wounded"
    Predicate, ///< "has a rival"
    Statement, ///< "a battle is being fought"
};

Form formOf(const QString& words);
/// Whether a title asks a question, though it has no question mark: "are you outnumbered".
bool isWordedAsQuestion(const QString& title);

/// A title without the capital that it has only for being a title.
QString midSentence(const QString& title);

/// "the level". Words that have an article, or need none, stay as they are.
QString definite(const QString& noun);
/// "an envoy"
QString indefinite(const QString& noun);
/// Whether it begins as "the bot's side" does.
bool hasDeterminer(const QString& noun);
/// Whether a noun that follows these words must go without an article, as after "this" or "Buffo's".
bool endsInDeterminer(const QString& words);
bool endsInPreposition(const QString& words);
/// Whether a number of sides is called a die itself: "the envoy’s die".
bool namesDie(const QString& words);
/// "the envoy’s court"
QString possessed(const QString& owner, const QString& noun);

/// "number of hits" for "hits", so that "is" can follow.
QString asQuantity(const QString& noun);
/// "kind of troops" for "kinds of troops". Empty if it is not a plural.
QString singular(const QString& plural);
/// "moves" for "move". A word that no rule fits stays as it is.
QString plural(const QString& noun);
/// "flight" for "flight of yours".
QString headOf(const QString& noun);

/// "he has no shot" for "he has a shot". Empty unless that is sure to be the exact opposite.
QString denied(const QString& statement);
/// "have a rival" for "has a rival". Empty if the verb is not known.
QString ofSeveral(const QString& predicate);
/// "wounded" for "is wounded". Empty if it has another verb.
QString complementOf(const QString& predicate);

/// A finished condition, with whatever its language does where words meet: "si il" becomes "s’il".
QString mended(const QString& phrase);

} // namespace clockmaker::grammar
