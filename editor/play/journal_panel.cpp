#include "editor/play/journal_panel.h"

#include "core/game/clocks.h"
#include "core/game/narration/headings.h"
#include "core/game/narration/passage_account.h"
#include "core/game/report/battle_report.h"
#include "core/model/lookup.h"
#include "editor/document/open_game.h"
#include "editor/kit/game/inline_form.h"
#include "editor/kit/game/passage_labels.h"
#include "editor/kit/game/story_reader.h"
#include "editor/kit/widgets/button.h"
#include "editor/kit/widgets/current_theme.h"
#include "editor/kit/widgets/icons.h"
#include "editor/kit/widgets/keys.h"
#include "editor/kit/widgets/layout.h"
#include "editor/kit/widgets/section_heading.h"
#include "editor/kit/widgets/surface.h"
#include "editor/play/line_list.h"

#include <QAction>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScrollBar>

namespace clockmaker {
namespace {

constexpr qsizetype usualJournalLines = 60;
constexpr qsizetype mostLinesFound = 2'000;

LineList::Line journalLineOf(const game::Position& position, const game::Passage& passage, qsizetype index)
{
    QString account = game::accountOf(passage);
    // A row with no label says nothing, so show the answers that led to it.
    if (account.isEmpty() && passage.result.isEmpty())
        account = game::answersIn(passage);
    QString heading = game::passageHeading(position, passage).simplified();
    const Step* step = findStep(position.design(), passage.place.flow, passage.place.step);
    // The mark beside it already says "Step 3".
    if (step && step->title.isEmpty() && heading == passage.title &&
        passage.kind == game::Passage::Kind::Step) {
        if (!passage.resultText.isEmpty())
            heading = passage.resultText.simplified();
        else if (!account.isEmpty())
            heading = std::exchange(account, {});
    }
    // The record is the result, and the sieve that ends in it may be cut short.
    if (const auto found = std::ranges::find(passage.why, game::Reason::Kind::Found, &game::Reason::kind);
        found != passage.why.end() && !passage.sieve.isEmpty() && passage.sieve != found->text &&
        !heading.contains(found->text))
        heading = game::dotted({heading, found->text});
    const QString whereabouts = game::whereaboutsOf(passage);
    QStringList details{whereabouts.isEmpty() && account.isEmpty() ? passage.trailName : whereabouts,
                        account};
    details.removeAll(QString());
    if (details.isEmpty() && passage.headline().startsWith(passage.title))
        details << passage.wholeText().simplified();
    else if (details.isEmpty() && !(step && step->title.isEmpty()))
        details << passage.title;
    details.removeAll(heading);
    return {.text = heading, .detail = game::dotted(details), .mark = markOf(passage), .key = index};
}

} // namespace

JournalPanel::JournalPanel(OpenGame& game, InlineForm& form, QWidget* parent)
    : Card(parent), m_game(game), m_form(form), m_reader(new StoryReader(this)),
      m_heading(new SectionHeading(tr("Journal"), TextRole::PanelTitle)), m_search(new QLineEdit),
      m_list(new LineList),
      m_rewind(new Button(tr("Rewind"), Button::Look::Outline, "undo", m_list->viewport())),
      m_earlier(new Button(tr("Show earlier lines"), Button::Look::Link))
{
    QAction* note =
        addAction(themedIcon("note"), tr("Write a note…"), Qt::Key_O, this, &JournalPanel::askNote);
    QAction* search =
        addAction(themedIcon("search"), tr("Search the journal"), QKeySequence::Find, this, [this] {
            m_search->show();
            m_search->setFocus(Qt::ShortcutFocusReason);
        });
    addAction(tr("Go to the journal"), Qt::Key_J, this, &JournalPanel::focusList);
    m_heading->addControls({new Button(note, Button::Look::Icon), new Button(search, Button::Look::Icon)});
    m_heading->setContentsMargins(Theme::gap, 0, 0, 0);
    m_search->setPlaceholderText(tr("Search the whole game"));
    m_search->setAccessibleName(search->text());
    m_search->hide();
    m_list->setAccessibleName(tr("Journal"));
    m_rewind->setFocusPolicy(Qt::NoFocus);
    m_rewind->hide();
    Label* footnote = paragraph(tr("Rewinding starts a new branch. What you have played so far is kept."),
                                TextRole::Secondary);
    footnote->setContentsMargins(Theme::gap, Theme::smallGap, Theme::gap, 0);
    m_footer = widgetWith(vbox({divider(), footnote}, Theme::smallGap));
    setSpacing(Theme::smallGap, padding(Theme::gap));
    add({m_heading, m_search, {m_list, 1}, m_earlier, m_footer});

    for (QWidget* part : QWidgetList{m_list, m_search})
        part->installEventFilter(this);
    connect(m_search, &QLineEdit::textEdited, this, &JournalPanel::readWhole);
    connect(m_earlier, &Button::clicked, this, [this] {
        m_mostLines *= 4;
        readWhole();
    });
    connect(m_reader, &StoryReader::progressed, this, [this](int percent) {
        if (percent >= 0)
            m_heading->setRemark(tr("reading, %1%").arg(percent));
    });
    connect(m_list, &LineList::entered, this, &JournalPanel::offerRewind);
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this,
            [this] { offerRewind(m_list->currentIndex()); });
    connect(m_list, &LineList::pressed, this, &JournalPanel::focusList);
    connect(m_rewind, &Button::clicked, this, [this] { rewindTo(m_offered); });
    connect(m_list->selectionModel(), &QItemSelectionModel::currentChanged, this,
            [this](const QModelIndex& index) {
                offerRewind(index);
                if (const qint64 key = m_list->keyAt(index); key >= 0)
                    emit picked(m_shown, key);
            });
}

/// A short journal keeps its room for the lines.
void JournalPanel::resizeEvent(QResizeEvent* event)
{
    constexpr int leastWithFooter = 360;
    Card::resizeEvent(event);
    m_footer->setVisible(height() >= currentTheme().scaled(leastWithFooter));
}

void JournalPanel::present()
{
    m_reader->cancel();
    m_whole.reset();
    m_search->clear();
    m_search->hide();
    m_mostLines = usualJournalLines;
    // Only the end is kept, or the narrator would have to copy its whole story to add to it.
    const game::Story& story = m_game.game()->narrator().story();
    const qsizetype kept = std::min(story.size(), 4 * usualJournalLines);
    showStory(game::Story(story.end() - kept, story.end()), m_mostLines);
    m_list->scrollToTop();
}

void JournalPanel::clearSelection()
{
    m_list->setCurrentIndex({});
}

void JournalPanel::showStory(const game::Story& story, qsizetype mostLines)
{
    m_shown = story;
    QList<LineList::Line> lines;
    qsizetype index = story.size() - 1;
    for (engine::Value turn = engine::none; index >= 0 && lines.size() < mostLines; --index) {
        const game::Passage& passage = story[index];
        if (passage.bookkeeping || passage.kind == game::Passage::Kind::Turn || passage.headline().isEmpty())
            continue;
        // The latest line says where the game is, and a search shows all that it found.
        if (!game::saysSomething(passage) && index < story.size() - 1 && m_search->text().trimmed().isEmpty())
            continue;
        if (std::exchange(turn, passage.turn) != passage.turn)
            lines << LineList::Line{.text = game::turnName(m_game.game()->compiled(), 0, turn),
                                    .isHeading = true};
        lines << journalLineOf(m_game.game()->position(), passage, index);
    }
    m_list->setLines(lines);
    m_rewind->hide();
    const bool reachesStart = index < 0 && (m_whole || story.isEmpty() || story.first().turn <= 1);
    m_earlier->setVisible(!reachesStart && m_search->text().isEmpty());
    m_heading->setRemark(tr("newest first"));
}

void JournalPanel::readWhole()
{
    if (m_whole) {
        showWhole();
        return;
    }
    m_reader->read(*m_game.game(), [this](const game::Story& story) {
        m_whole = story;
        showWhole();
    });
}

void JournalPanel::showWhole()
{
    if (m_search->text().trimmed().isEmpty()) {
        const int scrolled = m_list->verticalScrollBar()->value();
        showStory(*m_whole, m_mostLines);
        m_list->doItemsLayout();
        m_list->verticalScrollBar()->setValue(scrolled);
        return;
    }
    const game::Story found = game::passagesMentioning(*m_whole, m_search->text());
    showStory(found, mostLinesFound);
    m_heading->setRemark(tr("%n found", nullptr, static_cast<int>(found.size())));
}

void JournalPanel::offerRewind(const QModelIndex& index)
{
    const qint64 key = m_list->keyAt(index);
    m_offered = index;
    // The list outlasts a deleted game, and the pointer may leave it afterwards.
    m_rewind->setVisible(key >= 0 && m_game.game() && m_game.game()->momentBefore(m_shown.at(key).entry));
    m_rewind->setKeyCap(m_list->hasFocus() && index == m_list->currentIndex() ? tr("Enter") : QString());
    m_rewind->resize(m_rewind->sizeHint());
    const QRect line = m_list->visualRect(index);
    m_rewind->move(line.right() - m_rewind->width() - Theme::smallGap,
                   line.center().y() - (m_rewind->height() / 2));
}

void JournalPanel::rewindTo(const QModelIndex& index)
{
    if (const qint64 key = m_list->keyAt(index); key >= 0) {
        m_game.goTo(m_game.game()->momentBefore(m_shown.at(key).entry));
        emit left();
    }
}

void JournalPanel::askNote()
{
    m_form.ask(tr("Write a note in the journal"), {{tr("Note"), {}}}, tr("Write it"),
               [this](const QStringList& values) { return m_game.play(game::PlayerNote{values[0]}); });
}

void JournalPanel::focusList()
{
    m_list->setFocus(Qt::TabFocusReason);
    // The first line is a heading.
    if (m_list->keyAt(m_list->currentIndex()) < 0 || !m_list->selectionModel()->hasSelection())
        m_list->setCurrentIndex(m_list->model()->index(1, 0));
    offerRewind(m_list->currentIndex());
    if (const qint64 key = m_list->keyAt(m_list->currentIndex()); key >= 0)
        emit picked(m_shown, key);
}

/// A player who has only looked at a line can answer the card without going back to it first.
void JournalPanel::playOn(QKeyEvent& key)
{
    emit left();
    offerRewind(m_list->currentIndex());
    if (QWidget* next = window()->focusWidget(); next && next != m_list)
        QCoreApplication::sendEvent(next, &key);
}

bool JournalPanel::eventFilter(QObject* watched, QEvent* event)
{
    if (event->type() == QEvent::Leave && watched == m_list)
        offerRewind(m_list->currentIndex());
    if (event->type() != QEvent::KeyPress)
        return false;
    auto* press = static_cast<QKeyEvent*>(event);
    const int key = press->key();
    if (watched == m_search && (isEnter(key) || key == Qt::Key_Down))
        focusList();
    else if (watched == m_list && isEnter(key))
        rewindTo(m_list->currentIndex());
    else if (watched == m_list && !press->text().isEmpty() && press->text().front().isPrint())
        playOn(*press);
    else
        return false;
    return true;
}

} // namespace clockmaker
