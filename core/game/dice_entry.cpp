#include "core/game/dice_entry.h"

#include "core/base/tr.h"
#include "core/dice/throwing.h"
#include "core/game/prompt.h"

#include <QRegularExpression>

#include <algorithm>

namespace clockmaker::game {
namespace {

bool isFudge(const dice::Term& term)
{
    return !term.faces.empty() &&
           std::ranges::all_of(term.faces, [](std::int64_t face) { return face >= -1 && face <= 1; });
}

Error noSuchFace(const dice::Term& term, const QString& typed)
{
    return {Tr::tr("A %1 has no %2.").arg(diceName({.sides = term.sides, .faces = term.faces}), typed)};
}

Result<QList<std::int64_t>> wholeThrow(const dice::Term& term, const QList<std::int64_t>& faces)
{
    if (!dice::resultOfFaces(term, faces))
        return Error{Tr::tr("That is too few dice for %1.").arg(diceName(term))};
    if (!faces.isEmpty() && dice::resultOfFaces(term, faces.first(faces.size() - 1)))
        return Error{Tr::tr("That is too many dice for %1.").arg(diceName(term))};
    return faces;
}

} // namespace

Failure DiceEntry::press(QChar key)
{
    if (isFudge(m_term) && (key == u'+' || key == u'-'))
        m_pending = QString(key) + u'1';
    else if (key.isDigit())
        m_pending += QString::number(key.digitValue());
    else
        m_pending += key;
    return couldGoOn() ? Failure() : finishDie();
}

Failure DiceEntry::finishDie()
{
    if (m_pending.isEmpty())
        return {};
    const QString typed = std::exchange(m_pending, {});
    bool isNumber = false;
    const qint64 number = typed.toLongLong(&isNumber);
    const Result<std::int64_t> face = readFace(m_term, number);
    if (!isNumber || !face)
        return noSuchFace(m_term, typed);
    m_faces << *face;
    return {};
}

void DiceEntry::takeBack()
{
    if (!m_pending.isEmpty())
        m_pending.chop(1);
    else if (!m_faces.isEmpty())
        m_faces.removeLast();
}

bool DiceEntry::isComplete() const
{
    return dice::resultOfFaces(m_term, m_faces).has_value();
}

bool DiceEntry::couldGoOn() const
{
    if (!m_term.faces.empty()) {
        return std::ranges::any_of(m_term.faces, [this](std::int64_t face) {
            const QString written = QString::number(face);
            return written != m_pending && written.startsWith(m_pending);
        });
    }
    bool isNumber = false;
    const qint64 number = m_pending.toLongLong(&isNumber);
    const bool topIsZeros = m_term.sides == 10 || m_term.sides == 100;
    const qsizetype keys = QString::number(topIsZeros ? m_term.sides - 1 : m_term.sides).size();
    return isNumber && m_pending.size() < keys && number * 10 <= m_term.sides;
}

QString DiceEntry::hint() const
{
    if (isFudge(m_term))
        return Tr::tr("+, − or 0");
    if (!m_term.faces.empty())
        return Tr::tr("the face that it shows");
    if (m_term.sides == 10)
        return Tr::tr("1 to 10; a 0 counts as ten");
    if (m_term.sides == 100)
        return Tr::tr("01 to 00; 00 is a hundred");
    return m_term.sides < 10 ? Tr::tr("1 to %1").arg(m_term.sides)
                             : Tr::tr("1 to %1; Enter ends a short number").arg(m_term.sides);
}

Result<std::int64_t> readFace(const dice::Term& term, std::int64_t typed)
{
    if (const std::optional<std::int64_t> face = dice::faceAsRead(term, typed))
        return *face;
    return noSuchFace(term, QString::number(typed));
}

Result<QList<std::int64_t>> readDice(const dice::Term& term, const QString& line)
{
    static const QRegularExpression separators(QStringLiteral("[\\s,]+"));
    const QStringList words = line.split(separators, Qt::SkipEmptyParts);
    QList<std::int64_t> faces;
    for (const QString& word : words) {
        bool isNumber = false;
        const Result<std::int64_t> face = readFace(term, word.toLongLong(&isNumber));
        if (isNumber && face) {
            faces << *face;
            continue;
        }
        if (term.count * term.digits == 1 && !isFudge(term) && !term.explodes() && !term.rerollOnce)
            return noSuchFace(term, word);
        DiceEntry entry(term);
        for (const QChar key : word) {
            if (const Failure failure = entry.press(key))
                return *failure;
        }
        if (const Failure failure = entry.finishDie())
            return *failure;
        faces << entry.faces();
    }
    return wholeThrow(term, faces);
}

} // namespace clockmaker::game
