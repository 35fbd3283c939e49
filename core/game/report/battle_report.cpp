#include "core/game/report/battle_report.h"

#include "core/base/markdown_escape.h"
#include "core/base/tr.h"
#include "core/game/clocks.h"
#include "core/game/narration/passage_account.h"

#include <algorithm>

using namespace Qt::StringLiterals;

namespace clockmaker::game {
namespace {

/// The patterns of one output format. Every pattern takes text that has been escaped.
struct Markup {
    QString (*escaped)(const QString&);
    QString opening, title, turn, phase, paragraph, strong, quiet, note, closing;
};

QString markdownOnOneLine(const QString& text)
{
    return escapedForMarkdown(text.simplified());
}

QString escapedForHtml(const QString& text)
{
    return text.toHtmlEscaped().replace(u'\n', "<br>"_L1);
}

Markup markupOf(ReportFormat format, const QString& title)
{
    if (format == ReportFormat::Markdown)
        return {markdownOnOneLine, {},          u"# %1\n\n"_s, u"## %1\n\n"_s, u"### %1\n\n"_s,
                u"%1\n\n"_s,       u"**%1**"_s, u"*%1*"_s,     u"> %1\n\n"_s,  {}};
    const QString opening =
        u"<!DOCTYPE html>\n<html><head><meta charset=\"utf-8\"><title>%1</title>\n"
        "<style>:root{color-scheme:light dark}body{font:17px/1.5 Inter,sans-serif;max-width:44em;margin:2em "
        "auto;padding:0 1em}"
        "h2{border-bottom:1px solid gray}small{opacity:.7}"
        "blockquote{border-left:3px solid gray;margin-left:0;padding-left:1em;font-style:italic}</style></head><body>\n"_s;
    return {escapedForHtml,
            opening.arg(title.toHtmlEscaped()),
            u"<h1>%1</h1>\n"_s,
            u"<h2>%1</h2>\n"_s,
            u"<h3>%1</h3>\n"_s,
            u"<p>%1</p>\n"_s,
            u"<b>%1</b>"_s,
            u"<small>%1</small>"_s,
            u"<blockquote>%1</blockquote>\n"_s,
            u"</body></html>\n"_s};
}

QString paragraphFor(const Passage& passage, const Markup& markup)
{
    QString heading = passage.title;
    if (!passage.result.isEmpty())
        heading = heading.endsWith(u'?') ? QString(heading + u' ' + passage.result)
                                         : Tr::tr("%1: %2").arg(heading, passage.result);
    if (const QString who = passage.subject.isEmpty() ? passage.trailName : passage.subject; !who.isEmpty())
        heading = Tr::tr("%1 (%2)").arg(heading, who);
    QStringList parts{markup.strong.arg(markup.escaped(heading)), markup.escaped(passage.text),
                      markup.escaped(passage.resultText)};
    if (const QString summary = dotted({answersIn(passage), accountOf(passage)}); !summary.isEmpty())
        parts << markup.quiet.arg(markup.escaped(summary));
    parts.removeAll(QString());
    return markup.paragraph.arg(parts.join(u' '));
}

} // namespace

QString battleReport(const Game& game, const Story& story, ReportFormat format)
{
    const Markup markup = markupOf(format, game.record().name);
    const Design& design = game.compiled().design;
    QString report = markup.opening + markup.title.arg(markup.escaped(game.record().name));
    if (!design.title.isEmpty())
        report += markup.paragraph.arg(
            markup.escaped(Tr::tr("A game of %1. %2").arg(design.title, design.credit).trimmed()));
    if (!story.isEmpty() && story.first().kind != Passage::Kind::Turn)
        report += markup.turn.arg(markup.escaped(turnName(game.compiled(), 0, story.first().turn)));
    for (const Passage& passage : story) {
        if (passage.kind == Passage::Kind::Turn) {
            report += markup.turn.arg(markup.escaped(passage.title));
        } else if (passage.kind == Passage::Kind::Note) {
            report += markup.note.arg(markup.escaped(passage.title));
        } else if (passage.kind == Passage::Kind::Phase) {
            report += passage.title.isEmpty() ? QString() : markup.phase.arg(markup.escaped(passage.title));
            report += passage.text.isEmpty() ? QString() : markup.paragraph.arg(markup.escaped(passage.text));
        } else if (!passage.bookkeeping && saysSomething(passage)) {
            report += paragraphFor(passage, markup);
        }
    }
    return report + markup.closing;
}

Story passagesMentioning(const Story& story, const QString& words)
{
    const QStringList wanted = words.simplified().split(u' ');
    Story found;
    for (const Passage& passage : story) {
        if (!passage.bookkeeping &&
            std::ranges::all_of(wanted, [&passage](const QString& word) { return passage.mentions(word); }))
            found << passage;
    }
    return found;
}

} // namespace clockmaker::game
