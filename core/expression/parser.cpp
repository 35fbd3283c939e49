#include "core/expression/parser.h"

#include "core/base/tr.h"
#include "core/expression/dice_notation.h"
#include "core/expression/spelling.h"

#include <QScopedValueRollback>

namespace clockmaker {
namespace {

QString tooDeepMessage()
{
    return Tr::tr("This has more than %1 parts inside one another. Move some into a formula.")
        .arg(maxExpressionDepth);
}

/// The parser's own count misses some: a chain puts its first operand deeper only after reading it.
bool isDeeperThan(const Syntax& syntax, int depth)
{
    return depth < 0 ||
           std::ranges::any_of(
               syntax.operands, [depth](const Syntax& operand) { return isDeeperThan(operand, depth - 1); });
}

struct OperatorSpellings {
    Syntax::Operator op;
    std::array<QStringView, 3> spellings;
};

/// A spelling comes before any that it begins with.
constexpr auto operatorSpellings = std::to_array<OperatorSpellings>({
    {Syntax::Operator::Or, {u"or"}},
    {Syntax::Operator::And, {u"and"}},
    {Syntax::Operator::Equal, {u"==", u"=", u"is"}},
    {Syntax::Operator::NotEqual, {u"!=", u"<>", u"≠"}},
    {Syntax::Operator::AtMost, {u"<=", u"≤"}},
    {Syntax::Operator::AtLeast, {u">=", u"≥"}},
    {Syntax::Operator::Less, {u"<"}},
    {Syntax::Operator::Greater, {u">"}},
    {Syntax::Operator::Add, {u"+"}},
    {Syntax::Operator::Subtract, {u"-"}},
    {Syntax::Operator::Multiply, {u"*", u"×", u"x"}},
    {Syntax::Operator::Divide, {u"/", u"÷"}},
    {Syntax::Operator::Modulo, {u"mod"}},
});

/// Recursive descent, loosest binding first: or, and, not, comparison, sum, product, sign, member, dice.
class Parser {
public:
    explicit Parser(Scanner& scanner) : m_scanner(scanner) {}

    Syntax expression() { return chain(&Parser::conjunction, Operator::Or, Operator::Or); }

private:
    using Kind = Syntax::Kind;
    using Operator = Syntax::Operator;
    using Found = std::optional<Operator>;

    template <class... Operands>
    Syntax node(Kind kind, int start, Operands&&... operands) const
    {
        Syntax made{.kind = kind, .span = m_scanner.spanFrom(start)};
        (made.operands.push_back(std::forward<Operands>(operands)), ...);
        return made;
    }

    static Syntax numberNode(std::int64_t number, Span span)
    {
        return {.kind = Kind::Number, .span = span, .number = number};
    }

    void deepen()
    {
        if (++m_depth > maxExpressionDepth)
            m_scanner.fail(tooDeepMessage(), {m_scanner.position(), 0});
    }

    Syntax chain(Syntax (Parser::*operand)(), Operator first, Operator last)
    {
        const QScopedValueRollback depth(m_depth);
        const int start = m_scanner.skipSpaces();
        Syntax left = (this->*operand)();
        while (const Found op = takeOperator(first, last)) {
            deepen();
            Syntax right = (this->*operand)();
            left = node(Kind::Binary, start, std::move(left), std::move(right));
            left.op = *op;
        }
        return left;
    }

    bool takeSpelling(QStringView spelling)
    {
        // "2xd6" multiplies, but in "2 xp" the x begins a name.
        if (spelling == u"x")
            return (!m_scanner.peek(1).isLetter() || m_scanner.peek(-1).isDigit()) &&
                   m_scanner.take(spelling);
        return spelling.front().isLetter() ? m_scanner.takeKeyword(spelling) : m_scanner.take(spelling);
    }

    /// Takes one of the operators from `first` to `last`, if it comes next. The enum keeps those of one
    /// precedence together.
    Found takeOperator(Operator first, Operator last)
    {
        m_scanner.skipSpaces();
        const QChar next = m_scanner.peek().toLower();
        for (const auto& [op, spellings] : operatorSpellings) {
            if (op < first || op > last)
                continue;
            for (const QStringView spelling : spellings) {
                if (spelling.startsWith(next) && takeSpelling(spelling))
                    return spelling == u"is" && m_scanner.takeKeyword(u"not") ? Operator::NotEqual : op;
            }
        }
        return std::nullopt;
    }

    Found takeComparison() { return takeOperator(Operator::Equal, Operator::AtLeast); }

    Syntax conjunction() { return chain(&Parser::negation, Operator::And, Operator::And); }
    Syntax sum() { return chain(&Parser::product, Operator::Add, Operator::Subtract); }
    Syntax product() { return chain(&Parser::signedValue, Operator::Multiply, Operator::Modulo); }

    Syntax negation()
    {
        const QScopedValueRollback depth(m_depth);
        deepen();
        const int start = m_scanner.skipSpaces();
        if (m_scanner.takeKeyword(u"not"))
            return node(Kind::Not, start, negation());

        Syntax left = sum();
        const Found op = takeComparison();
        if (!op)
            return left;
        Syntax right = sum();
        Syntax comparison = node(Kind::Binary, start, std::move(left), std::move(right));
        comparison.op = *op;
        if (const int next = m_scanner.skipSpaces(); takeComparison())
            m_scanner.fail(Tr::tr("Join two comparisons with “and”: 1 < a and a < 5."),
                           m_scanner.spanFrom(next));
        return comparison;
    }

    Syntax signedValue()
    {
        const QScopedValueRollback depth(m_depth);
        const int start = m_scanner.skipSpaces();
        if (const Found sign = takeOperator(Operator::Add, Operator::Subtract)) {
            deepen();
            return sign == Operator::Add ? signedValue() : node(Kind::Negate, start, signedValue());
        }
        Syntax value = primary();
        while (m_scanner.takeAttached(u".")) {
            deepen();
            if (value.kind == Kind::Number)
                m_scanner.fail(Tr::tr("Only whole numbers can be used."), m_scanner.spanFrom(start));
            value = node(Kind::Member, start, std::move(value));
            takeName(value);
            value.span = m_scanner.spanFrom(start);
        }
        return value;
    }

    Syntax primary()
    {
        const int start = m_scanner.skipSpaces();
        if (dieComesNext(m_scanner))
            return dieTerm(numberNode(1, {start, 0}), start);
        std::optional<Syntax> count;
        if (const std::optional<std::int64_t> number = m_scanner.takeDigits()) {
            count = numberNode(*number, m_scanner.spanFrom(start));
        } else if (m_scanner.take(u"(")) {
            count = expression();
            m_scanner.expect(u")");
        }
        if (count)
            return dieComesNext(m_scanner) ? dieTerm(std::move(*count), start) : std::move(*count);
        if (m_scanner.peek() == u'"' || m_scanner.peek() == u'“')
            return quoted(start);
        return wordValue(start);
    }

    Syntax wordValue(int start)
    {
        if (m_scanner.takeKeyword(u"if"))
            return conditional(start);
        if (m_scanner.takeKeyword(u"none"))
            return node(Kind::None, start);
        if (const bool yes = m_scanner.takeKeyword(u"yes"); yes || m_scanner.takeKeyword(u"no"))
            return {.kind = Kind::YesNo, .span = m_scanner.spanFrom(start), .number = yes ? 1 : 0};

        Syntax named{.kind = Kind::Name};
        takeName(named);
        if (m_scanner.take(u"(")) {
            named.kind = Kind::Call;
            if (!m_scanner.take(u")")) {
                named.operands.push_back(firstArgument());
                while (m_scanner.take(u","))
                    named.operands.push_back(expression());
                m_scanner.expect(u")");
            }
        }
        named.span = m_scanner.spanFrom(start);
        return named;
    }

    void takeName(Syntax& named)
    {
        const QString word = m_scanner.peekWord();
        if (m_scanner.atEnd())
            m_scanner.fail(Tr::tr("A name or a value is missing at the end."), {m_scanner.position(), 0});
        else if (word.isEmpty() || word[0].isDigit() || keywords().contains(word, Qt::CaseInsensitive))
            m_scanner.failAtNext(Tr::tr("A name or a value is missing before “%1”."));
        if (m_scanner.error())
            return;
        named.name = word;
        named.nameSpan = {m_scanner.position(), static_cast<int>(word.size())};
        m_scanner.moveTo(named.nameSpan.start + named.nameSpan.length);
    }

    /// An expression, or `[binder in] sheet [where condition]`.
    Syntax firstArgument()
    {
        const int start = m_scanner.skipSpaces();
        Syntax first = expression();
        if (first.kind != Kind::Name)
            return first;
        if (m_scanner.takeKeyword(u"in")) {
            first.kind = Kind::Records;
            first.binder = first.name;
            takeName(first);
        }
        if (m_scanner.takeKeyword(u"where")) {
            first.kind = Kind::Records;
            first.operands.push_back(expression());
        }
        first.span = m_scanner.spanFrom(start);
        return first;
    }

    /// Whether the brackets that come next hold a comma of their own, as those of `if(a, b, c)` do.
    bool argumentListComesNext()
    {
        m_scanner.skipSpaces();
        int depth = 0;
        bool inQuotes = false;
        for (int ahead = 0; m_scanner.peek() == u'(' && !m_scanner.peek(ahead).isNull(); ++ahead) {
            const QChar next = m_scanner.peek(ahead);
            inQuotes = inQuotes != (next == u'"' || next == u'“' || next == u'”');
            if (inQuotes)
                continue;
            depth += int{next == u'(' || next == u'{'} - int{next == u')' || next == u'}'};
            if (depth == 0 || (depth == 1 && next == u','))
                return depth == 1;
        }
        return false;
    }

    Syntax conditional(int start)
    {
        const bool asCall = argumentListComesNext() && m_scanner.take(u"(");
        const auto after = [&](QStringView keyword) {
            if (asCall)
                m_scanner.expect(u",");
            else if (!m_scanner.takeKeyword(keyword))
                m_scanner.fail(Tr::tr("This “if” has no “%1”.").arg(keyword), {start, 2});
            return expression();
        };
        Syntax condition = expression();
        Syntax whenYes = after(u"then");
        Syntax whenNo = after(u"else");
        if (asCall)
            m_scanner.expect(u")");
        return node(Kind::If, start, std::move(condition), std::move(whenYes), std::move(whenNo));
    }

    /// A doubled quote inside is one quote.
    Syntax quoted(int start)
    {
        const QChar closing = m_scanner.peek() == u'"' ? u'"' : u'”';
        QString text;
        for (int ahead = 1; !m_scanner.peek(ahead).isNull(); ++ahead) {
            const bool isQuote = m_scanner.peek(ahead) == closing;
            ahead += int{isQuote};
            if (isQuote && m_scanner.peek(ahead) != closing) {
                m_scanner.moveTo(start + ahead);
                return {
                    .kind = Kind::Quoted, .span = {start, ahead}, .nameSpan = {start, ahead}, .name = text};
            }
            text += m_scanner.peekAsWritten(ahead);
        }
        m_scanner.fail(Tr::tr("This quotation is never closed."), {start, 1});
        return {};
    }

    Syntax dieTerm(Syntax count, int start)
    {
        m_scanner.takeAttached(u"d");
        dice::Term term;
        Syntax sides;
        if (const int sidesStart = m_scanner.position(); m_scanner.takeAttached(u"(")) {
            sides = expression();
            m_scanner.expect(u")");
        } else {
            readSides(m_scanner, term);
            sides = numberNode(term.sides, m_scanner.spanFrom(sidesStart));
        }
        std::vector<Syntax> tested = readDiceOptions(m_scanner, term, [this] {
            const QScopedValueRollback depth(m_depth);
            deepen();
            return signedValue();
        });
        if (count.kind == Kind::Number)
            term.count = count.number;
        if (sides.kind == Kind::Number)
            term.sides = sides.number;
        if (!term.isWithinLimits())
            m_scanner.fail(Tr::tr("A roll can have at most %L1 dice, each with 1 to %L2 sides.")
                               .arg(dice::maxCount)
                               .arg(dice::maxSides),
                           m_scanner.spanFrom(start));
        Syntax rolled = node(Kind::Dice, start, std::move(count), std::move(sides));
        rolled.term = std::move(term);
        std::ranges::move(tested, std::back_inserter(rolled.operands));
        return rolled;
    }

    Scanner& m_scanner;
    int m_depth = 0;
};

} // namespace

Result<Syntax, SyntaxError> parseExpression(const QString& source, std::optional<Span> within)
{
    const Span span = within.value_or(Span{0, static_cast<int>(source.size())});
    if (span.length > maxExpressionLength)
        return SyntaxError{Tr::tr("An expression can have at most %L1 characters.").arg(maxExpressionLength),
                           span};

    Scanner scanner(source, span);
    Syntax syntax = Parser(scanner).expression();
    if (!scanner.atEnd())
        scanner.failAtNext(Tr::tr("“%1” does not fit here. Is an “and” or a sign missing before it?"));
    if (scanner.error())
        return *scanner.error();
    if (isDeeperThan(syntax, maxExpressionDepth))
        return SyntaxError{tooDeepMessage(), span};
    return syntax;
}

} // namespace clockmaker
