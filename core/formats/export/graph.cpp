#include "core/base/short_text.h"
#include "core/base/tr.h"
#include "core/formats/export/contents.h"

#include <QRegularExpression>

namespace clockmaker::exporting {
namespace {

/// How a chart language writes each part. An id is safe in any language, and words go through `quote`.
struct ChartSyntax {
    QString (*quote)(const QString& words);
    QString flow; ///< Takes an id, the title, and the lines of the boxes and arrows.
    QString step; ///< Takes an id and words, as do the next two.
    QString start;
    QString ending;    ///< A row that leads nowhere, or a step that is missing.
    QString arrow;     ///< Takes two ids and words.
    QString bareArrow; ///< Takes two ids.
};

QString joinedPhrases(QStringList phrases, const QString& separator)
{
    phrases.removeAll(QString());
    phrases.removeDuplicates();
    return phrases.join(separator).simplified();
}

/// Writes one flow as boxes and arrows.
class ChartWriter {
public:
    ChartWriter(const ChartSyntax& syntax, QString id) : m_syntax(syntax), m_id(std::move(id)) {}

    QString write(const DescribedFlow& described)
    {
        for (const StepDescription& step : described.steps) {
            const QString title = shortened(step.title.isEmpty() ? step.text.words : step.title);
            const QString badge = step.badge.isEmpty() ? QString() : " (" + step.badge.simplified() + u')';
            m_ids[step.id] = m_id + u's' + QString::number(m_boxes.size() + 1);
            m_boxes << (step.id == described.flow->start ? m_syntax.start : m_syntax.step)
                           .arg(m_ids[step.id],
                                m_syntax.quote(joinedPhrases({step.label, title}, ". ") + badge));
        }
        for (const StepDescription& step : described.steps) {
            addJumps(step.id, step.rule.loopTitle, {.jumps = step.rule.body});
            for (const RowDescription& row : step.rows)
                addRow(step, row);
            if (step.mayTakeNoRow)
                addJumps(step.id, Tr::tr("otherwise"), step.sharedExit.completed());
        }
        return m_syntax.flow.arg(m_id, m_syntax.quote(displayName(*described.flow).simplified()),
                                 (m_boxes + m_arrows).join(QString()));
    }

private:
    QString addEnding(const QString& words)
    {
        const QString id = m_id + u'e' + QString::number(m_boxes.size());
        m_boxes << m_syntax.ending.arg(id, m_syntax.quote(words));
        return id;
    }

    void addArrow(StepId from, const QString& to, const QStringList& phrases)
    {
        const QString words = joinedPhrases(phrases, ", ");
        m_arrows << (words.isEmpty() ? m_syntax.bareArrow.arg(m_ids.value(from), to)
                                     : m_syntax.arrow.arg(m_ids.value(from), to, m_syntax.quote(words)));
    }

    void addRow(const StepDescription& step, const RowDescription& row)
    {
        const QString result = plainText(rowPhrases({.giving = row.giving,
                                                     .text = {row.text.words},
                                                     .effects = row.effects,
                                                     .outcomes = row.outcomes},
                                                    {}));
        const QString caption = shortened(row.label.isEmpty() ? result : row.label);
        const QString test = shortened(step.rule.body.isEmpty() ? row.test : row.opening);
        const QString readOn = row.readsOn ? Tr::tr("read on") : QString();
        if (row.rollsAgain) {
            addArrow(step.id, m_ids.value(step.id),
                     {joinedPhrases({test, caption}, ": "), Tr::tr("roll again")});
        } else if (!row.exit.allJumps().isEmpty() || (row.exit.endsPass && row.exit.end)) {
            addJumps(step.id, joinedPhrases({joinedPhrases({test, caption}, ": "), readOn}, ", "), row.exit);
        } else if (!step.onlyRow() || !row.exit.waits.isEmpty()) {
            QStringList provisos{test, readOn};
            for (const WaitDescription& wait : row.exit.waits)
                provisos << wait.words;
            addArrow(step.id, addEnding(caption.isEmpty() ? Tr::tr("End") : caption), provisos);
        }
        //: On an arrow of a chart. %1 is the test of a line: "if at war, and then only 80% of the time".
        addJumps(step.id, Tr::tr("%1: if that chance fails").arg(test), {.jumps = row.otherwise});
    }

    void addJumps(StepId from, const QString& words, const ExitDescription& exit)
    {
        for (const WaitDescription& wait : exit.waits.isEmpty() ? QList<WaitDescription>(1) : exit.waits) {
            for (const JumpDescription& jump : wait.jumps.isEmpty() ? exit.jumps : wait.jumps) {
                const QString to = jump.isBroken
                                       ? addEnding(Tr::tr("%1 is missing").arg(jump.label.simplified()))
                                       : m_ids.value(jump.to.step);
                const QString line = jump.to.row ? Tr::tr("to %1").arg(jump.label) : QString();
                addArrow(from, to, {words, wait.words, jump.condition, line});
            }
            if (exit.endsPass && exit.end && wait.jumps.isEmpty())
                addArrow(from, m_ids.value(exit.each), {words, wait.words, exit.briefEnding});
        }
    }

    const ChartSyntax& m_syntax;
    QString m_id;
    QHash<StepId, QString> m_ids;
    QStringList m_boxes;
    QStringList m_arrows;
};

QString writeCharts(const Contents& contents, const ChartSyntax& syntax)
{
    QStringList charts;
    for (const DescribedFlow& flow : contents.flows)
        charts << ChartWriter(syntax, u'f' + QString::number(charts.size() + 1)).write(flow);
    return charts.join(QString());
}

QString dotString(const QString& words)
{
    return u'"' + QString(words).replace(u'\\', "\\\\").replace(u'"', "\\\"").replace(u'&', "&amp;") + u'"';
}

/// Mermaid reads a label as Markdown, with HTML, maths and icons, and finds `direction` even inside quotes.
QString mermaidString(const QString& words)
{
    static const QRegularExpression markup(
        R"(["#&<>`|%\\$*_~\[\]@]|^[-+=]|^\d+\K[.)]|:(?=\S)|(?<=www)\.|(?<=direction) )",
        QRegularExpression::CaseInsensitiveOption);
    return u'"' + (words.isEmpty() ? QString(" ") : withCharacterCodes(words, markup, "#")) + u'"';
}

} // namespace

QString writeDot(const Contents& contents)
{
    const ChartSyntax dot{.quote = dotString,
                          .flow = "  subgraph cluster_%1 {\n    label=%2;\n%3  }\n",
                          .step = "    %1 [label=%2];\n",
                          .start = "    %1 [label=%2, peripheries=2];\n",
                          .ending = "    %1 [label=%2, style=rounded];\n",
                          .arrow = "    %1 -> %2 [label=%3];\n",
                          .bareArrow = "    %1 -> %2 [label=\"\"];\n"};
    return QString("digraph %1 {\n  node [shape=box];\n%2}\n")
        .arg(dotString(contents.design.title.simplified()), writeCharts(contents, dot));
}

QString writeMermaid(const Contents& contents)
{
    const ChartSyntax mermaid{.quote = mermaidString,
                              .flow = "  subgraph %1 [%2]\n%3  end\n",
                              .step = "    %1[%2]\n",
                              .start = "    %1[[%2]]\n",
                              .ending = "    %1([%2])\n",
                              .arrow = "    %1 -->|%3| %2\n",
                              .bareArrow = "    %1 --> %2\n"};
    return "flowchart TD\n" + writeCharts(contents, mermaid);
}

} // namespace clockmaker::exporting
