#pragma once

#include "core/expression/functions.h"
#include "core/wording/name_lookup.h"

namespace clockmaker {

/// Puts expressions that a NameScope has resolved into words. Wording is the way in for other code.
class ExpressionPhraser {
public:
    explicit ExpressionPhraser(const NameLookup& names) : m_names(names) {}

    /// A statement for a condition, and otherwise a value. A lone name has no article and no owner.
    QString phrase(const Syntax& syntax) const;
    /// As a qualification of something done: "if the man is wounded", "on a D6 of 1–2", "60% of the time".
    QString condition(const Syntax& syntax) const;
    /// "the envoy’s influence plus 1"
    QString value(const Syntax& syntax) const { return amount(syntax).text; }
    /// The same as something counted: "the number of hits".
    QString quantity(const Syntax& syntax) const { return counted(syntax).text; }
    /// "the man is wounded", or if `deny` "the man is not wounded".
    QString statement(const Syntax& syntax, bool deny = false) const { return claim(syntax, deny).text; }
    /// "60% of the time", for a percentage.
    QString frequency(const Syntax& percent) const;
    /// What stands for a value in a text, after the words `before`.
    QString inText(const Syntax& syntax, const QString& before) const;
    /// The effect of setting a yes/no value: "mark the man as wounded".
    QString marking(const Syntax& target, bool yes) const;

    /// `noun` with what the filter asks of it: "nation that is at war".
    QString qualified(const QString& noun, const Syntax& filter, const QString& sought, bool several) const;
    /// "one whose die is highest"
    QString extreme(const Syntax& rank, const QString& sought, bool highest) const;

    /// Whether it reads as numbers and dice alone: "2D6 + 1".
    bool isFigures(const Syntax& syntax) const { return amount(syntax).figures; }

private:
    /// The precedence of a value's words. Text after an Open one could be read as part of it.
    enum class Precedence { Open, Sum, Product, Whole };

    struct Amount {
        QString text;
        Precedence precedence = Precedence::Whole;
        bool figures = false;

        /// The text, in brackets if its precedence is lower than `needed`.
        QString held(Precedence needed) const { return precedence < needed ? u'(' + text + u')' : text; }
    };

    struct Claim {
        QString text;
        QString subject;     ///< The start of the text, if the next claim may share it.
        bool denied = false; ///< It has a "not", which could be taken to cover the next claim too.
        int nesting = 0;     ///< 1 if it has an "and" or an "or", and 2 if it has commas as well.
        bool loose = false;  ///< It is several clauses, each with its own subject.
    };

    /// The two records that a column of a pair sheet is about.
    struct Pair {
        QString first;
        QString second;
        bool symmetric = false;
    };

    // phraser_values.cpp
    Amount amount(const Syntax& syntax) const;
    /// Its words, in brackets unless nothing beside them could be read as part of them.
    QString whole(const Syntax& syntax) const { return amount(syntax).held(Precedence::Whole); }
    Amount noun(const Syntax& syntax, bool asQuantity = false) const;
    QString withArguments(const QString& title, const Syntax& call) const;
    QString lookedUp(const Syntax& call) const;
    Amount arithmetic(const Syntax& syntax) const;
    Amount division(const Syntax& syntax) const;
    Amount choice(const Syntax& syntax, bool inQuotes = true) const;
    Amount counted(const Syntax& syntax) const;

    // expression_phraser.cpp
    Meaning meaningOf(const Syntax& syntax) const { return m_names.meaningOf(syntax); }
    QString ownerOf(const Syntax& column, const Meaning& meaning) const;
    bool isSetting(const Syntax& syntax) const;
    std::optional<Pair> pairOf(const Syntax& column) const;
    std::optional<QString> clockWord(const Syntax& syntax) const;

    // reading_functions.cpp
    Amount function(const Syntax& call, bool deny = false) const;
    QString operandWords(const Syntax& call, std::size_t index) const;
    std::optional<Amount> clamped(const Syntax& call) const;
    std::optional<Amount> difference(const Syntax& syntax) const;

    // phraser_claims.cpp
    Claim claim(const Syntax& syntax, bool deny) const;
    QList<Claim> parts(const Syntax& syntax, bool deny, bool all) const;
    static Claim joined(const QList<Claim>& claims, bool all);
    Claim flag(const Syntax& syntax, bool deny) const;
    static Claim pairFlag(const QString& title, const Pair& pair, bool deny);
    Claim namedClaim(const Syntax& syntax, const Meaning& meaning, bool deny) const;

    // phraser_comparisons.cpp
    Claim comparison(const Syntax& syntax, bool deny) const;
    std::optional<Claim> presence(const Syntax& syntax, bool present) const;
    std::optional<Claim> againstNumber(const Syntax& left, Syntax::Operator op, std::int64_t number) const;
    QString faces(const Syntax& comparison) const;

    // phraser_searches.cpp
    QString searchedWords(const Syntax& records) const;
    QString found(const Syntax& records, bool several, bool withFilter = true) const;
    static QString qualified(const QString& noun, QList<Claim> claims, const QString& sought, bool several);
    Amount aggregate(const Syntax& call) const;
    Claim existence(const Syntax& call, bool deny) const;
    static Claim relative(Claim said, const QString& sought, bool several);

    // phraser_maps.cpp
    Amount way(const Syntax& call) const;
    QString wayLimits(const Syntax& links) const;
    bool isLink(const Syntax& syntax) const;
    std::optional<Claim> connection(const Syntax& syntax, bool present) const;

    // phraser_brief.cpp
    std::optional<Claim> briefComparison(const Syntax& left, Syntax::Operator op, std::int64_t number) const;
    Amount briefArithmetic(const Syntax& syntax) const;
    QString briefLookUp(const Syntax& call) const;
    /// With its article, unless the words are brief and it is not a record.
    QString articled(const QString& words, const Syntax& syntax) const;

    // phraser_dice.cpp
    Amount dice(const Syntax& syntax) const;

    const NameLookup& m_names;
};

/// An outcome's tag as words: `national-disgrace` becomes "national disgrace", and `sa-12` stays.
QString spokenOutcome(const QString& tag);

inline bool isYesNo(const Syntax& syntax)
{
    return syntax.type == yesNoType;
}

/// The `x` of `-x` or of `0 - x`. Otherwise null.
const Syntax* negatedPart(const Syntax& syntax);

/// Whether it has dice in it, or a formula, which may have.
bool mayRollDice(const Syntax& syntax);

} // namespace clockmaker
