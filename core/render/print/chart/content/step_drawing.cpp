#include "core/render/print/chart/content/step_drawing.h"

#include "core/base/tr.h"
#include "core/model/lookup.h"
#include "core/render/print/chart/content/joined_words.h"

namespace clockmaker::print {
namespace {

/// Joins two pieces of one box, of which the designer may have typed over either.
ChartWords inOneBox(ChartWords first, const ChartWords& second)
{
    if (first.isEmpty() && !second.isEmpty())
        return second;
    addSentence(first, second);
    return first;
}

bool saysNothingHappens(const ChartWords& words)
{
    const QStringList said = wordsIn(withoutStyle(words.text));
    return said.size() <= 2 && said.mid(0, 1) == wordsIn(Tr::tr("Nothing"));
}

/// Whether a step's label is a word, and not a number such as "12", "4x" or "Cx".
bool isName(const QString& label)
{
    return std::ranges::count_if(label, [](QChar each) { return each.isLetter(); }) > 2;
}

ChartWords itemsInWords(const StepPlan& step)
{
    ChartWords words;
    for (const ItemWords& item : step.words.items)
        addPhrase(words.text, QStringLiteral("; "), item.when.text);
    return words;
}

} // namespace

void StepDrawing::draw()
{
    const StepWords& words = m_step.words;
    BoxHeading heading{m_step.place(), BoxPart::Main, words.title, words.badge,
                       withCitations(m_printed, words.lead, m_step.calls)};
    if (m_step.isUntitled())
        findTitle(heading);
    const int first = m_boxes.size();
    const RowPlan& row = m_step.rows.first();
    const bool hasDecision = m_step.kind() == kindOf<RollRule> ||
                             (m_step.kind() == kindOf<DrawRule> && !words.badge.isEmpty()) ||
                             (m_step.kind() == kindOf<PickRule> && !words.items.isEmpty());
    const int main = m_step.rows.size() == 1 && row.alwaysHolds() && !(hasDecision && row.row)
                         ? drawStatement(heading)
                         : drawRows(m_step.rows, heading);
    begin(first, main);
}

/// A step with no title may have a question for its text, or a name in place of a number.
void StepDrawing::findTitle(BoxHeading& heading) const
{
    const Step& step = *m_step.step;
    const QString lead = withoutStyle(heading.lead.text);
    const bool isOneQuestion = lead.endsWith(u'?') && !lead.contains(QStringLiteral(". "));
    if (isOneQuestion && !heading.lead.isOwn && step.effects.isEmpty() && m_step.rows.size() > 1) {
        heading.title.text = std::exchange(heading.lead.text, {});
    } else if (m_step.isNumbered && step.kind() != kindOf<CheckRule> && isName(step.label)) {
        heading.title.text = withCapital(plainWords(step.label));
    } else if (m_step.isNumbered && step.kind() == kindOf<ChooseRule> && m_step.rows.size() == 1) {
        heading.title.text.clear();
    }
}

int StepDrawing::drawBand(const QList<const StepPlan*>& inner)
{
    BoxHeading heading{m_step.place(),
                       BoxPart::Main,
                       m_step.words.title,
                       {},
                       withCitations(m_printed, m_step.words.lead, m_step.calls)};
    const int first = m_boxes.size();
    addPreface(heading);
    ChartWords lead;
    for (const StepPlan* loop : inner)
        lead = inOneBox(inOneBox(lead, loop->words.title), itemsInWords(*loop));
    lead = inOneBox(inOneBox(lead, itemsInWords(m_step)), heading.lead);
    for (const StepPlan* loop : inner)
        lead = inOneBox(lead, loop->words.lead);
    if (!lead.isEmpty())
        heading.lead = lead;
    const int band = add(ChartBox::Shape::Band, heading);
    begin(first, band);

    const RowPlan& closing = m_step.rows.first();
    if (!closing.branch.isSilent() || !closing.branch.leadsStraightOn() || isEntered(m_step.rows)) {
        const int after =
            add(ChartBox::Shape::Action, {closing.place, closing.row ? BoxPart::Main : BoxPart::NoRow});
        finishStatement(after, closing.branch);
        m_boxes[band].exits = {ChartExit{after}};
        if (closing.row)
            m_boxes.setEntry({m_step.step->id, closing.row->id}, after);
    } else {
        m_boxes[band].exits = m_boxes.exitsTo(closing.branch.targets());
    }

    const Branch& pass = inner.isEmpty() ? m_step.pass : inner.last()->pass;
    if (!pass.isSilent() || !pass.leadsStraightOn() || pass.targets().size() > 1) {
        const int outside = std::exchange(m_parent, band);
        const int opening = add(ChartBox::Shape::Action, {m_step.place(), BoxPart::Pass});
        finishStatement(opening, pass);
        m_parent = outside;
    }
    return band;
}

int StepDrawing::add(ChartBox::Shape shape, const BoxHeading& heading)
{
    return m_boxes.add({.shape = shape,
                        .key = {heading.owner, static_cast<int>(heading.part)},
                        .parent = m_parent,
                        .kind = m_step.kind(),
                        .title = heading.title,
                        .badge = heading.badge,
                        .lead = heading.lead},
                       paperAt(heading.owner).places);
}

/// A hexagon or a band has no room for what is done once before it, or for a picture.
void StepDrawing::addPreface(BoxHeading& heading)
{
    const bool acts = !m_step.calls.isEmpty() || (!m_step.step->effects.isEmpty() && !heading.lead.isOwn);
    const bool needsPicture = !m_step.isLoop() && !m_boxes.pictureNamed(m_step.step->picture).isEmpty();
    const bool needsBox = (acts && !heading.lead.isEmpty()) || needsPicture;
    if (heading.part != BoxPart::Main || !needsBox)
        return;
    const int box = add(ChartBox::Shape::Action,
                        {heading.owner, BoxPart::Before, {}, {}, std::exchange(heading.lead, {})});
    m_boxes[box].exits = {ChartExit{box + 1}};
}

void StepDrawing::begin(int first, int main)
{
    const Step& step = *m_step.step;
    m_boxes.setEntry({step.id}, first);
    ChartBox& box = m_boxes[first];
    box.step = step.id;
    box.picture = m_boxes.pictureNamed(step.picture);
    const ChartWords& title = m_boxes[main].title;
    if (m_step.isNumbered && !(title.isOwn && title.isEmpty())) {
        if (wordsIn(step.label) != wordsIn(withoutStyle(title.text)) || first != main)
            box.number = step.label;
    }
}

int StepDrawing::drawStatement(BoxHeading heading)
{
    const RowPlan& row = m_step.rows.first();
    // Nothing is left to ask of a step that the settings have decided.
    if (m_step.kind() == kindOf<CheckRule> && !heading.title.isOwn &&
        withoutStyle(heading.title.text).endsWith(u'?'))
        heading.title.text.clear();
    heading.lead = inOneBox(inOneBox(heading.lead, itemsInWords(m_step)),
                            withCitations(m_printed, m_step.pass.result, m_step.pass.calls));
    Branch branch = row.branch;
    branch.result = inOneBox(branch.result, m_step.words.shared);

    const int box = add(ChartBox::Shape::Action, heading);
    int last = box;
    if (isEntered(m_step.rows) && !heading.lead.isEmpty()) {
        last = add(ChartBox::Shape::Action, {row.place});
        m_boxes[box].exits = {ChartExit{last}};
    }
    if (row.row)
        m_boxes.setEntry({m_step.step->id, row.row->id}, last);
    finishStatement(last, branch);
    return box;
}

void StepDrawing::finishStatement(int box, const Branch& branch)
{
    ChartWords lead = withCitations(m_printed, inOneBox(m_boxes[box].lead, branch.result), branch.calls);
    if (!lead.address)
        lead.address = branch.result.address;
    QList<Way> ways = branch.ways;
    if (ways.size() == 1)
        lead = inOneBox(lead, std::exchange(ways.first().words, {}));
    lead.text = lead.isOwn ? lead.text : withCapital(lead.text);
    const QList<ChartExit> exits = exitsOf(ways, m_boxes[box].key);

    ChartBox& made = m_boxes[box];
    made.lead = lead;
    made.exits = exits;
    const bool isBlank = made.title.isEmpty() && made.lead.isEmpty();
    if (exits.isEmpty())
        made.shape = isBlank || (made.title.isEmpty() && saysNothingHappens(lead)) ? ChartBox::Shape::Nothing
                                                                                   : ChartBox::Shape::Ending;
    if (isBlank) {
        //: In a box of a flowchart: there is nothing to do here.
        fillIfEmpty(made.lead, exits.isEmpty() ? Tr::tr("Nothing") : Tr::tr("Go on"));
    }
}

QList<ChartExit> StepDrawing::exitsOf(const QList<Way>& ways, BoxKey from)
{
    const Branch branch{.ways = ways};
    if (branch.leadsStraightOn())
        return m_boxes.exitsTo(branch.targets());

    if (const std::optional<int> drawn = m_boxes.boxOfWays(ways, m_parent))
        return {ChartExit{*drawn}};

    const int box = add(ChartBox::Shape::Table,
                        {from.owner, static_cast<BoxPart>(from.part + static_cast<int>(BoxPart::WaysOf))});
    //: The heading of a list of waits or conditions, each with its own arrow.
    m_boxes[box].title.text = plainWords(Tr::tr("Then"));
    m_boxes[box].kind = kindOf<SayRule>;
    //: The number of the list of waits that follows step %1.
    m_boxes.setWays(box, ways, Tr::tr("%1w").arg(m_step.step->label));
    for (const Way& way : ways) {
        ChartLine line{.when = way.words, .exits = m_boxes.exitsTo(way.to)};
        line.when.text = withCapital(line.when.text);
        fillIfEmpty(line.when, Tr::tr("Always"));
        m_boxes[box].lines << line;
    }
    return {ChartExit{box}};
}

ChartExit StepDrawing::exitThrough(const Branch& branch, const Place& owner, BoxPart part)
{
    if (branch.isSilent() && branch.leadsStraightOn() && branch.targets().size() == 1)
        return m_boxes.exitsTo(branch.targets()).first();
    const int box = add(ChartBox::Shape::Action, {owner, part});
    finishStatement(box, branch);
    return {box};
}

BoxHeading StepDrawing::headingOfRest(const RowPlan& first) const
{
    const auto words = [&](Paper::Slot slot) {
        ChartWords found = wordsFor(m_printed, paperAt(first.place), {{first.place}, slot});
        found.footnote.clear();
        return found;
    };
    return {first.place, BoxPart::Rest, words(Paper::Slot::Title), words(Paper::Slot::Dice),
            words(Paper::Slot::Lead)};
}

const Paper& StepDrawing::paperAt(const Place& place) const
{
    const auto row = std::ranges::find(m_step.rows, place, &RowPlan::place);
    return row != m_step.rows.end() && row->row ? *row->row->paper : *m_step.step->paper;
}

bool StepDrawing::isEntered(RowSpan rows) const
{
    return std::ranges::any_of(
        rows, [this](const RowPlan& row) { return row.row && m_entered.contains(row.row->id); });
}

} // namespace clockmaker::print
