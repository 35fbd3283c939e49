#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/game/passes.h"
#include "core/game/scene/dice/table_words.h"
#include "core/game/scene/parts.h"
#include "core/game/scene/return_types.h"
#include "core/game/script/script.h"
#include "core/game/secrets.h"
#include "core/steps/dice_words.h"

namespace clockmaker::game {
namespace {

using FaceComparison = dice::FaceTest::Comparison;

/// Equal has no opposite, and stays.
FaceComparison oppositeOf(FaceComparison comparison)
{
    using enum dice::FaceTest::Comparison;
    switch (comparison) {
    case Less: return AtLeast;
    case AtMost: return Greater;
    case Greater: return AtMost;
    case AtLeast: return Less;
    case Equal: break;
    }
    return Equal;
}

/// "1–2" of a small die, and otherwise "60 or less".
QString facesOfDie(const dice::Term& die, const dice::FaceTest& test)
{
    constexpr std::int64_t mostSides = 20;
    if (die.sides > mostSides || die.digits > 1 || !die.faces.empty() ||
        die.explosion == dice::Term::Explosion::SameDie)
        return facesPassing(test);
    FaceRange range;
    for (std::int64_t face = 1; face <= die.sides; ++face) {
        if (test.passes(face))
            range = {range.low.value_or(face), face};
    }
    return range.low ? rangesLabel({range}) : facesPassing(test);
}

/// The record that a filter or a count is trying, if the dice are thrown within one.
QString recordBeingTried(const Position& position)
{
    const engine::Frame& frame = position.state().frames[position.request.frame];
    const std::vector<engine::Instruction>& code = position.compiled->program.code;
    for (engine::Address address = frame.next; address > 0 && code[address].op != engine::Op::EnterStep;
         --address) {
        const engine::Instruction& loop = code[address];
        if (loop.op == engine::Op::NextRecord && loop.a > frame.next)
            return position.recordName(loop.c, frame.values[loop.b]);
    }
    return {};
}

/// The record of the innermost frame that works for one. A flow that has none works for its caller's.
QString recordAtWork(const Position& position)
{
    for (std::int32_t index = position.request.frame; index >= 0;) {
        const engine::Frame& frame = position.state().frames[index];
        const SiteInfo& site = position.siteOf(frame);
        const FlowSymbol* flow = position.flowOf(frame);
        if (site.secret || !flow || flow->hasSecretSubject)
            break;
        if (QString record = recordAtStep(position, frame, site.place.step); !record.isEmpty())
            return record;
        index = frame.parent;
    }
    return {};
}

class DiceCaller {
public:
    explicit DiceCaller(const Moment& moment)
        : m_moment(moment), m_position(moment.position), m_term(termOf(m_position.request)),
          m_script(m_position.script->dice(m_position.request.site)), m_frame(m_position),
          m_table(pendingTableOf(m_position))
    {}

    SceneDiceCall diceCall() const
    {
        scene::DiceCall made;
        made.name = diceName(m_term).toStdString();
        made.call = call().toStdString();
        made.text = textSoFar().toStdString();
        if (m_table) {
            const bool isTotal = !m_script.isOnlyThrow || m_table->script.countsPasses;
            QStringList sentences{m_table->script.reading,
                                  modifierSentence(m_table->modifiers[m_table->side], isTotal)};
            if (m_table->firstTotal) {
                //: Said to the second side of an opposed roll. %1 is what the first side came to.
                sentences << Tr::tr("The total to beat is %1.").arg(*m_table->firstTotal);
            }
            sentences.removeAll(QString());
            made.modifiers = sentences.join(u' ').toStdString();
            made.rows = rollRowsOf(m_frame, *m_table);
        }
        return made;
    }

private:
    QString call() const
    {
        constexpr qsizetype longestPurpose = 80;
        QString purpose = shortened(m_frame.filledIn(m_script.purpose.words), longestPurpose);
        if (purpose.endsWith(u'.'))
            purpose.chop(1);
        const QString owner = whose();
        const bool namesOwner = !owner.isEmpty() && !purpose.contains(owner);
        const QString words = withPurpose(purpose, namesOwner);
        // The card is headed by the step and its own record.
        const bool isHeaded =
            m_table && !m_table->rule.against && words == diceName(m_term) &&
            owner == recordAtStep(m_position, m_position.state().frames[m_position.request.frame],
                                  m_table->step.id);
        if (isHeaded)
            return {};
        return namesOwner ? Tr::tr("%1: %2").arg(owner, words) : words;
    }

    QString whose() const
    {
        QString name = m_table ? nameOfSide(m_frame, *m_table, m_table->side) : QString();
        if (name.isEmpty())
            name = recordBeingTried(m_position);
        if (name.isEmpty())
            name = m_frame.wordsOf(m_script.owner).value_or(QString());
        if (name.isEmpty())
            name = recordAskedFor(m_position);
        return name.isEmpty() ? recordAtWork(m_position) : name;
    }

    /// The name of the dice, and then how they are thrown and read.
    QStringList dicePhrases(const QString& wanted) const
    {
        const auto faces = [this](const dice::FaceTest& test) { return facesOfDie(m_term, test); };
        QStringList phrases = QStringList{diceName(m_term)} + throwingOptions(m_term, faces);
        if (m_term.success)
            phrases << passingOn(faces(*m_term.success), m_script.passing);
        else if (m_script.purpose.kind == DicePurpose::Kind::Pass && !wanted.isEmpty())
            phrases << passingOn(wanted, m_script.passing);
        if (m_term.reading == dice::Term::Reading::HighestDie)
            phrases << Tr::tr("reading the highest die");
        if (m_term.reading == dice::Term::Reading::LowestDie)
            phrases << Tr::tr("reading the lowest die");
        if (!m_script.amongThrows.isEmpty())
            phrases << m_script.amongThrows;
        return phrases;
    }

    QString withPurpose(const QString& purpose, bool followsName) const
    {
        const QString wanted = wantedFaces();
        const QStringList phrases = dicePhrases(wanted);
        QString dice = phrases.join(Tr::tr(", "));
        const auto then = [&](const QString& phrase) -> QString {
            return dice + (phrases.size() > 1 ? Tr::tr(", ") : QStringLiteral(" ")) + phrase;
        };
        switch (m_script.purpose.kind) {
        case DicePurpose::Kind::Phrase: return then(purpose);
        case DicePurpose::Kind::Result:
            if (wanted.isEmpty()) {
                //: Follows the name of some dice. %1 is the label of a row or the title of a step.
                return then(Tr::tr("for “%1”").arg(purpose));
            }
            if (wanted.compare(purpose, Qt::CaseInsensitive) == 0) {
                //: "2D6, looking for a double"
                return Tr::tr("%1, looking for %2").arg(dice, wanted);
            }
            //: "D100, 60 or less for “A hit”"
            return Tr::tr("%1, %2 for “%3”").arg(dice, wanted, purpose);
        case DicePurpose::Kind::Action:
            if (wanted.isEmpty()) {
                //: Follows the name of some dice. %1 is an instruction: "add 1 to the hits".
                return then(Tr::tr("to decide whether to %1").arg(purpose));
            }
            //: "D6: on 1–2, go to 15". The form with a semicolon follows a name and a colon.
            return (followsName ? Tr::tr("%1; on %2, %3") : Tr::tr("%1: on %2, %3"))
                .arg(dice, wanted, purpose);
        case DicePurpose::Kind::None:
        case DicePurpose::Kind::Pass: break;
        }
        return dice;
    }

    /// What the dice must show for the purpose to come about. Empty if that is unknown.
    QString wantedFaces() const
    {
        if (!m_script.test)
            return {};
        const DiceTest& test = *m_script.test;
        if (m_term.reading == dice::Term::Reading::Doubles)
            return test.isDenied ? Tr::tr("no double") : Tr::tr("a double");
        const engine::Request& request = m_position.request;
        const std::optional<engine::Value> value = request.kind == engine::Request::Kind::Chance
                                                       ? request.options.front().weight
                                                       : m_frame.valueOf(test.value);
        const FaceComparison comparison = test.isDenied ? oppositeOf(test.comparison) : test.comparison;
        QString faces;
        if (value && m_term.count == 1 && !m_term.success && !m_term.explodes())
            faces = facesOfDie(m_term, {comparison, *value});
        else if (value)
            faces = facesPassing({comparison, *value});
        else if (!test.valueWords.isEmpty())
            faces = facesPassing(comparison, test.valueWords);
        else
            return {};
        if (m_term.success) {
            //: How many dice of a pool must be successes: "2 or more passing".
            faces = Tr::tr("%1 passing").arg(faces);
        }
        //: The faces of a die: "anything but 6".
        return test.isDenied && comparison == FaceComparison::Equal ? Tr::tr("anything but %1").arg(faces)
                                                                    : faces;
    }

    QString textSoFar() const
    {
        // The narrator lacks the earlier values if the game was opened in the middle of the text.
        const QStringList shown = m_moment.game.narrator().valuesShown(m_position.request.trail);
        QStringList values = shown.size() >= m_script.textValue ? shown.last(m_script.textValue)
                                                                : QStringList(m_script.textValue);
        if (const std::optional<engine::Value> added = m_frame.valueOf(m_script.added);
            added && !m_term.success) {
            const QString sum =
                QStringLiteral("%1 %2 %3")
                    .arg(diceName(m_term), *added < 0 ? u"−" : u"+", QString::number(std::abs(*added)));
            values << (*added == 0 ? diceName(m_term) : sum);
        }
        return m_frame.filledIn(m_script.text, values);
    }

    const Moment& m_moment;
    const Position& m_position;
    const dice::Term m_term;
    const DiceScript& m_script;
    const FrameValues m_frame;
    const std::optional<PendingTable> m_table;
};

} // namespace

std::optional<scene::DiceCall> diceCallFor(const Moment& moment)
{
    const engine::Request::Kind kind = moment.position.request.kind;
    if ((kind != engine::Request::Kind::Roll && kind != engine::Request::Kind::Chance) ||
        asksInSecret(moment.position))
        return std::nullopt;
    return DiceCaller(moment).diceCall();
}

} // namespace clockmaker::game
