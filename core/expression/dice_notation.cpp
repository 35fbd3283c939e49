#include "core/expression/dice_notation.h"

#include "core/base/tr.h"
#include "core/expression/functions.h"

#include <map>
#include <utility>

namespace clockmaker {
namespace {

std::optional<std::int64_t> takeSignedNumber(Scanner& scanner)
{
    const bool negative = scanner.takeAttached(u"-");
    const std::optional<std::int64_t> number = scanner.takeDigits();
    return number && negative ? -*number : number;
}

void readCustomFaces(Scanner& scanner, dice::Term& term)
{
    do {
        const int start = scanner.skipSpaces();
        const std::optional<std::int64_t> face = takeSignedNumber(scanner);
        if (!face || std::abs(*face) > dice::maxSides) {
            scanner.fail(Tr::tr("A face must be a whole number, of at most %L1.").arg(dice::maxSides),
                         scanner.spanFrom(start));
            return;
        }
        term.faces.push_back(*face);
    } while (scanner.take(u","));
    scanner.expect(u"}");
}

std::optional<dice::FaceTest::Comparison> takeFaceComparison(Scanner& scanner)
{
    using enum dice::FaceTest::Comparison;
    if (scanner.takeAttached(u"<=") || scanner.takeAttached(u"≤"))
        return AtMost;
    if (scanner.takeAttached(u">=") || scanner.takeAttached(u"≥"))
        return AtLeast;
    if (scanner.takeAttached(u"<"))
        return Less;
    if (scanner.takeAttached(u">"))
        return Greater;
    return scanner.takeAttached(u"=") ? std::optional(Equal) : std::nullopt;
}

bool valueComesNext(const Scanner& scanner)
{
    return scanner.peek() == u'(' || scanner.peek() == u'_' || scanner.peek().isLetter();
}

/// It stops before the value of a test that takes one.
dice::FaceTest readFaceTest(Scanner& scanner, int start)
{
    const std::optional<dice::FaceTest::Comparison> comparison = takeFaceComparison(scanner);
    if (comparison && valueComesNext(scanner))
        return {.comparison = *comparison, .takesValue = true};
    const std::optional<std::int64_t> face = takeSignedNumber(scanner);
    if (!face)
        scanner.fail(Tr::tr("This needs a face or a value to test, with no spaces: ro=1, cs>=5 or cs<=rep."),
                     scanner.spanFrom(start));
    return {comparison.value_or(dice::FaceTest::Comparison::Equal), face.value_or(0)};
}

/// After a `!`, where a test may be left out: `d6!-1` subtracts, and `d6! > 4` compares the total.
bool testComesNext(Scanner scanner)
{
    if (!takeFaceComparison(scanner))
        return scanner.peek().isDigit();
    return valueComesNext(scanner) || takeSignedNumber(scanner);
}

/// `d6!=6` is a comparison.
std::optional<dice::Term::Explosion> takeExplosion(Scanner& scanner)
{
    if (scanner.takeAttached(u"!!"))
        return dice::Term::Explosion::SameDie;
    if (scanner.peek(1) != u'=' && scanner.takeAttached(u"!"))
        return dice::Term::Explosion::NewDie;
    return std::nullopt;
}

std::optional<dice::Term::Keep> takeKeep(Scanner& scanner)
{
    using Keep = dice::Term::Keep;
    if (scanner.takeAttached(u"kl"))
        return Keep::Lowest;
    if (scanner.takeAttached(u"kh") || scanner.takeAttached(u"k"))
        return Keep::Highest;
    if (scanner.takeAttached(u"dh"))
        return Keep::DropHighest;
    if (scanner.takeAttached(u"dl"))
        return Keep::DropLowest;
    return std::nullopt;
}

} // namespace

bool dieComesNext(const Scanner& scanner)
{
    if (scanner.peek().toLower() != u'd')
        return false;
    Scanner trial = scanner;
    trial.takeAttached(u"d");
    const QChar next = trial.peek();
    if (next == u'%' || next == u'(' || next == u'{')
        return true;
    if (!trial.takeDigits() && !trial.takeAttached(u"f") && !trial.takeAttached(u"av"))
        return false;
    // "d6kh1" and "d6x8" are dice, but "d6_bonus" and "davos" are names.
    dice::Term ignored;
    readDiceOptions(trial, ignored, [&trial] {
        trial.fail({}, {});
        return Syntax();
    });
    bool takesValue = false;
    ignored.forEachTest([&](const dice::FaceTest& test) { takesValue = takesValue || test.takesValue; });
    if (trial.error())
        return next.isDigit() || takesValue;
    return !Scanner::isWordCharacter(trial.peek()) ||
           (trial.peek().toLower() == u'x' && (trial.peek(-1).isDigit() || trial.peek(1).isDigit()));
}

void readSides(Scanner& scanner, dice::Term& term)
{
    if (scanner.takeAttached(u"%")) {
        term.sides = 100;
    } else if (scanner.takeAttached(u"f")) {
        term.faces = {-1, 0, 1};
    } else if (scanner.takeAttached(u"av")) {
        term.faces = {2, 3, 3, 4, 4, 5};
    } else if (scanner.takeAttached(u"{")) {
        readCustomFaces(scanner, term);
    } else {
        term.sides = scanner.takeDigits().value_or(0);
        if (term.sides == 66 || term.sides == 666) {
            term.digits = term.sides == 66 ? 2 : 3;
            term.sides = 6;
        }
    }
    if (!term.faces.empty())
        term.sides = static_cast<std::int64_t>(term.faces.size());
}

std::vector<Syntax> readDiceOptions(Scanner& scanner, dice::Term& term,
                                    const std::function<Syntax()>& readValue)
{
    std::map<const dice::FaceTest*, Syntax> values;
    const auto readTest = [&](std::optional<dice::FaceTest>& test, int start) {
        const bool repeated = test.has_value();
        test = readFaceTest(scanner, start);
        if (test->takesValue)
            values[&*test] = readValue();
        return repeated;
    };
    for (;;) {
        const int start = scanner.position();
        bool repeated = false;
        if (const std::optional<dice::Term::Keep> keep = takeKeep(scanner)) {
            repeated = std::exchange(term.keep, *keep) != dice::Term::Keep::All;
            term.keepCount = scanner.takeDigits().value_or(1);
        } else if (scanner.takeAttached(u"ro")) {
            repeated = readTest(term.rerollOnce, start);
        } else if (scanner.takeAttached(u"cs")) {
            repeated = readTest(term.success, start);
        } else if (const std::optional<dice::Term::Explosion> explosion = takeExplosion(scanner)) {
            repeated = std::exchange(term.explosion, *explosion) != dice::Term::Explosion::None;
            if (term.digits > 1)
                scanner.fail(Tr::tr("Dice that are read as digits cannot explode."), scanner.spanFrom(start));
            if (testComesNext(scanner))
                readTest(term.explodesOn, start);
        } else {
            break;
        }
        if (repeated)
            scanner.fail(Tr::tr("These dice already have an option of this kind."), scanner.spanFrom(start));
    }
    std::vector<Syntax> ordered;
    term.forEachTest([&](const dice::FaceTest& test) {
        if (test.takesValue)
            ordered.push_back(std::move(values[&test]));
    });
    return ordered;
}

dice::Term::Reading readingOf(const Function& function)
{
    using Reading = dice::Term::Reading;
    if (function.idiom == Function::Idiom::Doubles)
        return Reading::Doubles;
    return function.idiom == Function::Idiom::HighestDie ? Reading::HighestDie : Reading::LowestDie;
}

const Syntax* valueOfTest(const Syntax& rolled, const dice::FaceTest& test)
{
    const Syntax* value = nullptr;
    std::size_t operand = 2;
    rolled.term.forEachTest([&](const dice::FaceTest& each) {
        if (each.takesValue && &each == &test)
            value = &rolled.operands[operand];
        operand += each.takesValue ? 1 : 0;
    });
    return value;
}

} // namespace clockmaker
