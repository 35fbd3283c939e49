#include "core/export/phrases.h"
#include "core/export/writers.h"
#include "core/import/twine/scale.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace clockmaker::exporting {
namespace {

/// A link has no way to escape its own punctuation.
QString linkable(const QString& words)
{
    return words.simplified()
        .replace("->", "→")
        .replace("<-", "←")
        .replace(u'|', u'¦')
        .replace(u'[', u'(')
        .replace(u']', u')');
}

/// A word joiner, which does not show, keeps a story format from taking words for a link, a macro or HTML.
QString inertWords(QString words)
{
    static const QRegularExpression markup(R"((\[(?=\[)|<(?=[<\w/!])|\((?=[\w-]+:)|\$(?=[A-Za-z_])))");
    static const QRegularExpression header("^::", QRegularExpression::MultilineOption);
    return words.replace(markup, "\\1" + QString(QChar(0x2060))).replace(header, "\\::");
}

QHash<StepId, QString> passageNames(const QList<Flow>& flows)
{
    QHash<StepId, QString> names;
    QSet<QString> taken{"", "StoryTitle", "StoryData"};
    for (const Flow& flow : flows) {
        for (const Step& step : flow.steps) {
            const QString stem =
                linkable(&flow == flows.constData() ? step.label : displayName(flow) + u' ' + step.label);
            QString name = stem;
            for (int number = 2; taken.contains(name); ++number)
                name = (stem + u' ' + QString::number(number)).trimmed();
            taken << name;
            names.insert(step.id, name);
        }
    }
    return names;
}

QString tweeHeader(const Step& step, QString name)
{
    static const QRegularExpression special(R"(([\\{}]))");
    QString header = ":: " + name.replace(special, R"(\\1)");
    if (step.position)
        header += QString(R"( {"position":"%1,%2","size":"100,100"})")
                      .arg(step.position->x() / importing::twineScaleX)
                      .arg(step.position->y() / importing::twineScaleY);
    return header;
}

QString tweeRow(const Phrases& phrases, const Step& step, const Row& row, const QHash<StepId, QString>& names)
{
    const QList<Lead> leads = phrases.leads(step, row);
    const QString test = step.kind() == StepKind::Say ? QString() : phrases.wording().rowTest(step, row);
    // A choice that is only a label is its link.
    const bool isBare =
        row.text.isEmpty() && row.effects.isEmpty() && !row.label.isEmpty() && leads.size() == 1;
    QStringList parts{test.isEmpty() ? QString() : inertWords(capitalised(test)) + u':',
                      isBare ? QString() : inertWords(phrases.result(row))};
    for (const Lead& lead : leads) {
        const QString target = names.value(lead.to.step, linkable(lead.label));
        const QString label = isBare ? linkable(row.label) : target;
        parts << inertWords(lead.proviso.isEmpty() ? QString() : capitalised(lead.proviso) + u':')
              << "[[" + (label == target ? target : inertWords(label) + "->" + target) + "]]";
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

} // namespace

QString writeTwee(const Design& design, const QList<Flow>& flows)
{
    const QHash<StepId, QString> names = passageNames(flows);
    const Flow* opening = flows.size() > 1 ? openingFlow(design) : nullptr;
    // From the title, so that exporting again updates the same story in Twine.
    const QUuid ifid = QUuid::createUuidV5(QUuid("7d0f3c6e-5b1a-4c58-9a47-2f6f1c0b8e21"), design.title);
    const QJsonObject data{{"ifid", ifid.toString(QUuid::WithoutBraces).toUpper()},
                           {"format", "Harlowe"},
                           {"format-version", "3.3.9"},
                           {"start", names.value(opening ? opening->start : flows.value(0).start)}};
    QStringList passages{":: StoryTitle\n" + inertWords(design.title.simplified()),
                         ":: StoryData\n" + QString::fromUtf8(QJsonDocument(data).toJson()).trimmed()};
    for (const Flow& flow : flows) {
        const Phrases phrases(design, flow);
        for (const Step& step : flow.steps) {
            QStringList blocks{inertWords(step.title), inertWords(phrases.opening(step).join(u'\n'))};
            QStringList rows;
            for (const Row& row : step.rows)
                rows << tweeRow(phrases, step, row, names);
            blocks << rows.join(u'\n');
            blocks.removeAll(QString());
            passages << tweeHeader(step, names.value(step.id)) + u'\n' + blocks.join("\n\n");
        }
    }
    return passages.join("\n\n\n") + u'\n';
}

} // namespace clockmaker::exporting
