#include "core/game/script/dice/throw_reading.h"

#include "core/base/tr.h"
#include "core/expression/functions.h"
#include "core/game/script/dice/purposes.h"
#include "core/wording/dice_phrases.h"
#include "core/wording/expression_phraser.h"

namespace clockmaker::game {
namespace {

dice::FaceTest::Comparison faceComparisonOf(Syntax::Operator op)
{
    using enum dice::FaceTest::Comparison;
    switch (op) {
    case Syntax::Operator::Less: return Less;
    case Syntax::Operator::AtMost: return AtMost;
    case Syntax::Operator::Greater: return Greater;
    case Syntax::Operator::AtLeast: return AtLeast;
    default: return Equal;
    }
}

/// Whether the two throws always go into one result, neither being in a branch that the other is not in.
bool areThrownTogether(const ThrowPath& one, const ThrowPath& other)
{
    const auto [own, others] = std::ranges::mismatch(one, other, {}, &ThrowPart::node, &ThrowPart::node);
    const auto isCertain = [](ThrowPath::const_iterator part, ThrowPath::const_iterator end) {
        for (; part != end; ++part) {
            const Syntax& parent = *std::prev(part)->node;
            const bool branches = parent.kind == Syntax::Kind::If || parent.is(Syntax::Operator::And) ||
                                  parent.is(Syntax::Operator::Or);
            const bool isApart = parent.kind == Syntax::Kind::Dice ||
                                 (parent.refers.function && parent.refers.function->isSearch());
            if (isApart || (branches && part->node != parent.operands.data()))
                return false;
        }
        return true;
    };
    return isCertain(own, one.end()) && isCertain(others, other.end());
}

/// Climbs from a throw towards the whole expression, for as long as it can tell what becomes of the result.
class ThrowReader {
public:
    ThrowReader(const FrameQueries& queries, const DiceUse& use, const ThrowPath& path)
        : m_queries(queries), m_use(use), m_path(path), m_level(path.size() - 1), m_purpose(use.purpose)
    {}

    DiceScript script(const std::vector<ThrowPath>& throws)
    {
        DiceScript script;
        const Syntax* reading = parent();
        const bool looksForDoubles = reading && hasIdiom(*reading, Function::Idiom::Doubles);
        if (looksForDoubles || (reading && (hasIdiom(*reading, Function::Idiom::HighestDie) ||
                                            hasIdiom(*reading, Function::Idiom::LowestDie))))
            --m_level;
        if (looksForDoubles || m_path.back().node->kind != Syntax::Kind::Dice) {
            script.test = DiceTest{};
        } else {
            climbSum();
            if (!parent() && m_isPlainSum && m_sign > 0)
                script.added = query(m_added);
            script.test = climbComparison();
        }
        placeAmong(throws, script);
        if (script.test && !climbCondition(*script.test))
            script.test.reset();
        noteNumberOfDice();

        script.purpose = {m_purpose.kind, m_queries.text(m_use.words, m_purpose.words)};
        script.owner = m_use.owner.isEmpty() ? std::nullopt : query(m_use.owner);
        script.text = m_queries.text(m_use.words, m_use.text, {}, m_use.textValue);
        script.textValue = m_use.textValue;
        return script;
    }

private:
    const Syntax* parent() const { return m_level == 0 ? nullptr : m_path[m_level - 1].node; }
    bool isFirstOperand() const { return m_path[m_level].node == parent()->operands.data(); }
    ThrowPart otherOperand() const { return m_path[m_level - 1].operand(isFirstOperand() ? 1 : 0); }
    bool hasThrows(const ThrowPart& part) const { return !throwsIn(m_use.words.scope(), part).empty(); }

    /// Whether the parent's value is just this one's: it is the formula's value, or a branch of an `if`.
    bool isPassedUp() const
    {
        return m_path[m_level].source != m_path[m_level - 1].source ||
               (parent()->kind == Syntax::Kind::If && !isFirstOperand());
    }

    std::optional<FrameQuery> query(const QString& source) const
    {
        const Resolved tree = m_use.words.scope().resolve(source);
        const auto& added = m_use.words.scope().added();
        const bool readsRecord = m_use.isPerRecord && tree && anyPart(*tree, [&added](const Syntax& part) {
                                     return !added.isEmpty() && part.refers.local == added.last();
                                 });
        return readsRecord ? std::nullopt : m_queries.query(m_use.words.scope(), source);
    }

    /// Whether its text means the same outside the formula that it may be in.
    static bool standsAlone(const ThrowPart& part)
    {
        return !part.readsParameters ||
               !anyPart(*part.node, [](const Syntax& node) { return node.refers.local != nullptr; });
    }

    void climbSum()
    {
        for (; parent(); --m_level) {
            const bool subtracts = parent()->is(Syntax::Operator::Subtract);
            if (isPassedUp())
                continue;
            if (!subtracts && !parent()->is(Syntax::Operator::Add))
                break;
            const ThrowPart other = otherOperand();
            m_isPlainSum = m_isPlainSum && standsAlone(other) && !hasThrows(other);
            m_added += (subtracts ? " - (" : " + (") + other.written() + u')';
            if (subtracts && !isFirstOperand()) {
                m_sign = -m_sign;
                m_isPlainSum = false;
            }
        }
    }

    std::optional<DiceTest> climbComparison()
    {
        if (!parent() || !parent()->isComparison() || !m_isPlainSum || hasThrows(otherOperand()))
            return std::nullopt;
        const ThrowPart other = otherOperand();
        const Syntax::Operator op = isFirstOperand() ? parent()->op : mirrored(parent()->op);
        --m_level;
        DiceTest test{.comparison = faceComparisonOf(op), .isDenied = op == Syntax::Operator::NotEqual};
        if (standsAlone(other))
            test.value = query(u'(' + other.written() + ") - (" + m_added + u')');
        if (m_added == u"0" && other.node->kind == Syntax::Kind::Name)
            test.valueWords = targetWords(ExpressionPhraser(m_use.words), *other.node);
        return test;
    }

    /// Returns whether the purpose comes about when the test succeeds.
    bool climbCondition(DiceTest& test)
    {
        for (; parent(); --m_level) {
            if (parent()->kind == Syntax::Kind::Not) {
                test.isDenied = !test.isDenied;
            } else if (parent()->is(Syntax::Operator::And)) {
                // More has to hold, so an action cannot be promised.
                if (isFirstOperand() && m_purpose.kind == DicePurpose::Kind::Action)
                    return false;
            } else if (!isPassedUp() && !parent()->is(Syntax::Operator::Or)) {
                return parent()->kind == Syntax::Kind::If && choosesBranch(*parent());
            }
        }
        return m_purpose.kind == DicePurpose::Kind::Result || m_purpose.kind == DicePurpose::Kind::Action;
    }

    bool choosesBranch(const Syntax& choice)
    {
        const Syntax& chosen = choice.operands[1];
        if (countsItsCondition(choice))
            m_purpose = {DicePurpose::Kind::Pass};
        else if (chosen.kind == Syntax::Kind::Quoted || chosen.refers.kind == Reference::Kind::Constant)
            m_purpose = resultPurpose(chosen.name);
        else
            return false;
        return m_purpose.kind != DicePurpose::Kind::None;
    }

    void noteNumberOfDice()
    {
        if (parent() && parent()->kind == Syntax::Kind::Dice && isFirstOperand()) {
            //: Follows the name of some dice, which say how many others are thrown.
            m_purpose = phrasePurpose(Tr::tr("for the number of dice"));
        }
    }

    void placeAmong(const std::vector<ThrowPath>& throws, DiceScript& script) const
    {
        int count = 0;
        int own = 0;
        int alike = 0;
        for (const ThrowPath& other : throws) {
            if (&other != &m_path && !areThrownTogether(m_path, other))
                continue;
            ++count;
            own = &other == &m_path ? count : own;
            alike += other.back().written() == m_path.back().written() ? 1 : 0;
        }
        script.isOnlyThrow = count == 1;
        if (count == 1 || (alike == 1 && isPool(*m_path.back().node)))
            return;
        const bool isInSum = m_level == 0 && !script.test;
        if (count > 2) {
            //: Said of dice that are thrown one after another for one result: "D6, throw 2 of 3".
            script.amongThrows = Tr::tr("throw %1 of %2").arg(own).arg(count);
        } else if (own == 1) {
            script.amongThrows = Tr::tr("first of two throws");
        } else if (isInSum && m_sign < 0) {
            script.amongThrows = Tr::tr("taken from the first throw");
        } else {
            script.amongThrows =
                isInSum && alike == 1 ? Tr::tr("added to the first throw") : Tr::tr("second of two throws");
        }
    }

    const FrameQueries& m_queries;
    const DiceUse& m_use;
    const ThrowPath& m_path;
    std::size_t m_level; ///< In the path, of the part that has been reached.
    WrittenPurpose m_purpose;
    QString m_added = QStringLiteral("0"); ///< An expression for the rest of the sum that has been climbed.
    bool m_isPlainSum = true;              ///< That part is the throw plus `m_added`.
    int m_sign = 1;
};

} // namespace

DiceScript scriptOfThrow(const FrameQueries& queries, const DiceUse& use,
                         const std::vector<ThrowPath>& throws, const ThrowPath& path)
{
    return ThrowReader(queries, use, path).script(throws);
}

} // namespace clockmaker::game
