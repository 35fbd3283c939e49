#include "core/expression/dice_notation.h"

#include "core/base/tr.h"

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

dice::FaceTest readFaceTest(Scanner& scanner, int start)
{
    using Comparison = dice::FaceTest::Comparison;
    Comparison comparison = Comparison::Equal;
    if (scanner.takeAttached(u"<=") || scanner.takeAttached(u"≤"))
        comparison = Comparison::AtMost;
    else if (scanner.takeAttached(u">=") || scanner.takeAttached(u"≥"))
        comparison = Comparison::AtLeast;
    else if (scanner.takeAttached(u"<"))
        comparison = Comparison::Less;
    else if (scanner.takeAttached(u">"))
        comparison = Comparison::Greater;
    else
        scanner.takeAttached(u"=");
    const std::optional<std::int64_t> face = takeSignedNumber(scanner);
    if (!face)
        scanner.fail(Tr::tr("This needs a face to test, with no spaces: ro=1 or cs>=5."),
                     scanner.spanFrom(start));
    return {comparison, face.value_or(0)};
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
    readDiceOptions(trial, ignored);
    if (trial.error())
        return next.isDigit();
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

void readDiceOptions(Scanner& scanner, dice::Term& term)
{
    for (;;) {
        const int start = scanner.position();
        bool repeated = false;
        if (const std::optional<dice::Term::Keep> keep = takeKeep(scanner)) {
            repeated = std::exchange(term.keep, *keep) != dice::Term::Keep::All;
            term.keepCount = scanner.takeDigits().value_or(1);
        } else if (scanner.takeAttached(u"ro")) {
            repeated = std::exchange(term.rerollOnce, readFaceTest(scanner, start)).has_value();
        } else if (scanner.takeAttached(u"cs")) {
            repeated = std::exchange(term.success, readFaceTest(scanner, start)).has_value();
        } else if (scanner.peek(1) != u'=' && scanner.takeAttached(u"!")) {
            repeated = std::exchange(term.explodes, true);
            if (term.digits > 1)
                scanner.fail(Tr::tr("Dice that are read as digits cannot explode."), scanner.spanFrom(start));
        } else {
            return;
        }
        if (repeated)
            scanner.fail(Tr::tr("These dice already have an option of this kind."), scanner.spanFrom(start));
    }
}

} // namespace clockmaker
