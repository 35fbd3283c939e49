#include "core/expression/parser.h"
#include "core/expression/text_template.h"
#include "tests/support/test_registry.h"

#include <rapidcheck.h>

using namespace clockmaker;

namespace {

/// The tree with every bracket written out.
QString shapeOf(const Syntax& syntax)
{
    static const QStringList operators{"or", "and", "=", "!=", "<", "<=", ">",
                                       ">=", "+",   "-", "*",  "/", "mod"};
    QStringList parts;
    for (const Syntax& operand : syntax.operands)
        parts << shapeOf(operand);
    switch (syntax.kind) {
    case Syntax::Kind::Number: return QString::number(syntax.number);
    case Syntax::Kind::YesNo: return syntax.number == 1 ? "yes" : "no";
    case Syntax::Kind::None: return "none";
    case Syntax::Kind::Quoted: return u'<' + syntax.name + u'>';
    case Syntax::Kind::Name: return syntax.name;
    case Syntax::Kind::Member: return parts[0] + u'.' + syntax.name;
    case Syntax::Kind::Call: return syntax.name + u'(' + parts.join(", ") + u')';
    case Syntax::Kind::Records:
        return u'[' + syntax.binder + u':' + syntax.name + u':' + parts.value(0) + u']';
    case Syntax::Kind::Dice: return u'{' + parts.join(u'd') + u'}';
    case Syntax::Kind::Negate: return "(-" + parts[0] + u')';
    case Syntax::Kind::Not: return "(not " + parts[0] + u')';
    case Syntax::Kind::Binary:
        return u'(' + parts.join(u' ' + operators[static_cast<int>(syntax.op)] + u' ') + u')';
    case Syntax::Kind::If: return "if(" + parts.join(", ") + u')';
    }
    return {};
}

} // namespace

class ParserTest : public QObject {
    Q_OBJECT

private slots:
    void readsLikeARule_data()
    {
        QTest::addColumn<QString>("shape");
        QTest::newRow("wounded and not loaded or x") << "((wounded and (not loaded)) or x)";
        QTest::newRow("1 + 2 × 3 − -4") << "((1 + (2 * 3)) - (-4))";
        QTest::newRow("2d6 >= 10") << "({2d6} >= 10)";
        QTest::newRow("D6x8") << "({1d6} * 8)";
        QTest::newRow("x x x") << "(x * x)";
        QTest::newRow("(1d4)d6") << "{{1d4}d6}";
        QTest::newRow("d(die) + davos + d6_bonus") << "(({1ddie} + davos) + d6_bonus)";
        QTest::newRow("d6!=3") << "({1d6} != 3)";
        QTest::newRow(R"(style is not "a ""b""")") << "(style != <a \"b\">)";
        QTest::newRow("count(sites where real) >= 15") << "(count([:sites:real]) >= 15)";
        QTest::newRow("sum(n in lands, pairs(n, m).level)") << "sum([n:lands:], pairs(n, m).level)";
        QTest::newRow("if (a or b) and c then 1 else 2") << "if(((a or b) and c), 1, 2)";
        QTest::newRow("if(a, min(1, 2), 3) + 1") << "(if(a, min(1, 2), 3) + 1)";
    }

    void readsLikeARule()
    {
        QFETCH(QString, shape);
        const auto syntax = parseExpression(QTest::currentDataTag());
        QVERIFY2(syntax, qPrintable(syntax ? QString() : syntax.error().message));
        QCOMPARE(shapeOf(*syntax), shape);
    }

    void readsEveryOptionOfDice()
    {
        const dice::Term term = parseExpression("6d10ro=1!kh4cs<=2")->term;
        QCOMPARE(term.kept(), 4);
        QVERIFY(term.explodes() && term.rerollOnce->passes(1) && term.success->passes(2) &&
                !term.success->passes(3));
        QCOMPARE(parseExpression("d66")->term.digits, 2);
        QCOMPARE(parseExpression("d(66)")->term.sides, 66);
        QCOMPARE(parseExpression("d{0, -1, 5}")->term.faces, (std::vector<std::int64_t>{0, -1, 5}));
    }

    void anErrorPointsAtTheWord_data()
    {
        QTest::addColumn<QString>("word");
        QTest::newRow("wounded loaded") << "loaded";
        QTest::newRow("1 + and") << "and";
        QTest::newRow("1 < a < 5") << "<";
        QTest::newRow("2 + 1000000d1000000") << "1000000d1000000";
        QTest::newRow("if a then b") << "if";
        QTest::newRow("3 + 1.5") << "1.";
        QTest::newRow("name = \"open") << "\"";
    }

    void anErrorPointsAtTheWord()
    {
        QFETCH(QString, word);
        const QString source = QTest::currentDataTag();
        const auto syntax = parseExpression(source);
        QVERIFY(!syntax);
        QCOMPARE(source.mid(syntax.error().span.start, syntax.error().span.length), word);
    }

    void refusesDeepNesting()
    {
        for (const char* part : {"(", "-", "not ", "1+", "a.", "d(", "if "})
            QVERIFY(!parseExpression(QString(part).repeated(1500) + u'a'));
    }

    void anyTextParsesOrFailsInsideItself()
    {
        const auto piece =
            rc::gen::elementOf(std::vector<std::string>{"d", "6", "(", ")", "{", "}", ",", "if ", "a", " ",
                                                        "x", "\"", "-", ".", "cs", "<", "!", " in ", "kh"});
        QVERIFY(rc::check([&piece] {
            QString source;
            for (const std::string& part : *rc::gen::container<std::vector<std::string>>(piece))
                source += QString::fromStdString(part);
            const auto syntax = parseExpression(source);
            const Span span = syntax ? syntax->span : syntax.error().span;
            RC_ASSERT(span.start >= 0 && span.length >= 0 && span.start + span.length <= source.size());
            const QList<TextPiece> pieces = splitText(literalText(source));
            RC_ASSERT(pieces.value(0).text == source);
        }));
    }

    void splitsTextAtItsPlaceholders()
    {
        const QList<TextPiece> pieces = splitText({"{{a}} {n = d{1,2}*8} see {#15} {"});
        QCOMPARE(pieces.size(), 5);
        QCOMPARE(pieces[0].text, "{a} ");
        QCOMPARE(pieces[1].name, "n");
        QCOMPARE(pieces[1].text, "d{1,2}*8");
        QCOMPARE(pieces[3].kind, TextPiece::Kind::StepLabel);
        QCOMPARE(pieces[4].text, " {");
    }
};

CLOCKMAKER_TEST(ParserTest)
#include "parser_test.moc"
