#include "core/game/dice_reading.h"

#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/game/prompt.h"
#include "core/scene/dice_entry.h"

#include <algorithm>
#include <set>

namespace clockmaker::game {
namespace {

Result<QList<std::int64_t>> wholeThrow(const dice::Term& term, const QList<std::int64_t>& faces)
{
    if (!dice::resultOfFaces(term, faces))
        return Error{Tr::tr("That is too few dice for %1.").arg(diceName(term))};
    if (!faces.isEmpty() && dice::resultOfFaces(term, faces.first(faces.size() - 1)))
        return Error{Tr::tr("That is too many dice for %1.").arg(diceName(term))};
    return faces;
}

/// Dice that are written with nothing between them.
Result<QList<std::int64_t>> diceRunTogether(const dice::Term& term, const QString& word)
{
    scene::DiceEntry entry(term);
    for (const QChar key : word) {
        if (!key.isDigit() && key != u'+' && key != u'-')
            return Error{noSuchFace(term, key)};
        if (const auto misread =
                entry.press(key.isDigit() ? static_cast<char>('0' + key.digitValue()) : key.toLatin1()))
            return Error{noSuchFace(term, QString::fromStdString(*misread))};
    }
    if (const auto misread = entry.finishDie())
        return Error{noSuchFace(term, QString::fromStdString(*misread))};
    return QList(entry.faces().begin(), entry.faces().end());
}

/// What one die can add to the total, if those values have no gaps.
std::optional<scene::Prompt::Totals> worthOfOneDie(const dice::Term& term)
{
    if (term.faces.empty() && !term.success)
        return scene::Prompt::Totals{1, term.sides};
    std::set<std::int64_t> worths;
    for (std::int64_t side = 0; side < term.sides; ++side)
        worths.insert(term.worthOf(term.face(side)));
    if (*worths.rbegin() - *worths.begin() >= std::ssize(worths))
        return {};
    return scene::Prompt::Totals{*worths.begin(), *worths.rbegin()};
}

} // namespace

QString dieHint(const dice::Term& term)
{
    if (scene::isFudge(term))
        return Tr::tr("+, − or 0");
    if (!term.faces.empty())
        return Tr::tr("the face that it shows");
    if (term.sides == 10)
        return Tr::tr("1 to 10; a 0 counts as ten");
    if (term.sides == 100)
        return Tr::tr("01 to 00; 00 is a hundred");
    return term.sides < 10 ? Tr::tr("1 to %1").arg(term.sides)
                           : Tr::tr("1 to %1; Enter ends a short number").arg(term.sides);
}

QString noSuchFace(const dice::Term& term, const QString& typed)
{
    return Tr::tr("A %1 has no %2.").arg(diceName({.sides = term.sides, .faces = term.faces}), typed);
}

QString noSuchTotal(const dice::Term& term, const QString& typed)
{
    //: %1 is dice, and %2 a total: "2D6 cannot come to 13."
    return Tr::tr("%1 cannot come to %2.").arg(diceName(term), typed);
}

std::optional<scene::Prompt::Totals> totalsOf(const dice::Term& term)
{
    if (term.reading != dice::Term::Reading::Total || term.count < 2 || term.digits > 1 || term.explodes())
        return {};
    const std::optional<scene::Prompt::Totals> die = worthOfOneDie(term);
    if (!die)
        return {};
    return scene::Prompt::Totals{die->least * term.kept(), die->most * term.kept()};
}

Result<std::int64_t> readFace(const dice::Term& term, std::int64_t typed)
{
    if (const std::optional<std::int64_t> face = dice::faceAsRead(term, typed))
        return *face;
    return Error{noSuchFace(term, QString::number(typed))};
}

Result<QList<std::int64_t>> readDice(const dice::Term& term, const QString& line)
{
    const QStringList words = QString(line).replace(u',', u' ').simplified().split(u' ', Qt::SkipEmptyParts);
    QList<std::int64_t> faces;
    for (const QString& word : words) {
        bool isNumber = false;
        const Result<std::int64_t> face = readFace(term, word.toLongLong(&isNumber));
        if (isNumber && face) {
            faces << *face;
            continue;
        }
        if (term.count * term.digits == 1 && !scene::isFudge(term) && !term.explodes() && !term.rerollOnce)
            return Error{noSuchFace(term, word)};
        const Result<QList<std::int64_t>> several = diceRunTogether(term, word);
        if (!several)
            return several.error();
        faces << *several;
    }
    return wholeThrow(term, faces);
}

} // namespace clockmaker::game
