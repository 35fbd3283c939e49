#include "editor/play/why_view.h"

#include "core/game/narration/passage_account.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/chip.h"
#include "editor/kit/widgets/label.h"
#include "editor/kit/widgets/layout.h"

namespace clockmaker {
namespace {

constexpr qsizetype mostWhyPassages = 8;
constexpr qsizetype mostWhyLines = 60;

std::pair<QString, Tone> glyphFor(game::Reason::Kind kind)
{
    using enum game::Reason::Kind;
    switch (kind) {
    case Dice: return {"roll", Tone::Dice};
    case Modifier: return {"equals", Tone::Dice};
    case Held: return {"tick", Tone::Good};
    case Failed: return {"close", Tone::Secondary};
    case Question: return {"help", Tone::Question};
    case Found: return {"pick", Tone::Record};
    case Lost: return {"close", Tone::Secondary};
    case Change: return {"edit", Tone::Accent};
    case Remark: break;
    }
    return {"info", Tone::Secondary};
}

} // namespace

WhyView::WhyView(QWidget* parent) : QWidget(parent), m_column(vbox({}, Theme::smallGap))
{
    setLayout(m_column);
}

void WhyView::present(const game::Story& story, const QList<qsizetype>& passages, bool inFull)
{
    clearLayout(m_column);
    qsizetype shown = 0;
    for (auto index = passages.rbegin(); index != passages.rend() && shown < mostWhyPassages; ++index) {
        const QList<game::Reason> why = game::whyOf(story, *index);
        const game::Passage& passage = story[*index];
        const bool hasResult = !passage.result.isEmpty() || !passage.resultText.isEmpty();
        if (inFull || hasResult || !why.isEmpty() || !passage.sieve.isEmpty()) {
            addPassage(passage, why, inFull);
            ++shown;
        }
    }
    if (shown == 0)
        m_column->addWidget(paragraph(tr("Nothing has been rolled or tested in this move. Pick a line of the "
                                         "journal to see its reasons."),
                                      TextRole::Secondary));
    m_column->addStretch();
}

void WhyView::addPassage(const game::Passage& passage, const QList<game::Reason>& why, bool inFull)
{
    const PassageMark mark = markOf(passage);
    auto* title =
        paragraph(passage.result.isEmpty() ? passage.title : tr("%1 → %2").arg(passage.title, passage.result),
                  TextRole::Strong);
    QHBoxLayout* heading = hbox({new Chip(mark.text, mark.tone, mark.icon), {title, 1}});
    if (inFull && passage.kind == game::Passage::Kind::Step) {
        auto* example = new Button(tr("Save as a worked example"), Button::Look::Link);
        const QKeySequence keys(Qt::CTRL | Qt::Key_E);
        example->addAction(example->text(), keys, example, &Button::click);
        example->showKeys(keys);
        connect(example, &Button::clicked, this, [this, passage] { emit exampleRequested(passage); });
        heading->addWidget(example);
    }
    if (passage.place.step) {
        auto* rule =
            new Button(passage.place.row ? tr("Show the row") : tr("Show the step"), Button::Look::Link);
        connect(rule, &Button::clicked, this, [this, place = passage.place] { emit ruleRequested(place); });
        heading->addWidget(rule);
    }
    m_column->addLayout(heading);
    if (const QString text = passage.wholeText(); inFull && !text.isEmpty())
        m_column->addWidget(paragraph(text, TextRole::Row));
    if (const QString whereabouts = game::whereaboutsOf(passage); !whereabouts.isEmpty())
        addReason({game::Reason::Kind::Remark, whereabouts, {}});
    if (!passage.sieve.isEmpty())
        addReason({game::Reason::Kind::Found, passage.sieve, {}});
    for (const game::Reason& reason : why.mid(0, mostWhyLines)) {
        if (reason.kind != game::Reason::Kind::Found || !passage.sieve.contains(reason.text))
            addReason(reason);
    }
    if (const auto more = static_cast<int>(why.size() - mostWhyLines); more > 0)
        addReason({game::Reason::Kind::Remark, tr("And %n more.", nullptr, more), {}});
    m_column->addSpacing(Theme::smallGap);
}

void WhyView::addReason(const game::Reason& reason)
{
    const auto [icon, tone] = glyphFor(reason.kind);
    m_column->addLayout(hbox({{new Glyph(icon, tone), 0, Qt::AlignTop}, {paragraph(reason.sentence()), 1}},
                             Theme::gap + Theme::smallGap, {Theme::smallGap, 0, 0, 0}));
}

} // namespace clockmaker
