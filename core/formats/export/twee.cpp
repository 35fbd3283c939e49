#include "core/formats/export/phrases.h"
#include "core/formats/export/writers.h"
#include "core/formats/twine_scale.h"
#include "core/model/lookup.h"
#include "core/steps/step_kind.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QRegularExpression>
#include <QSet>
#include <QUuid>

namespace clockmaker::exporting {
namespace {

/// A link has no way to escape the name of its passage, which Harlowe reads as markup. Signs that look alike
/// take the place of those that it would act on.
QString linkable(const QString& words)
{
    static const QRegularExpression markup(
        R"([<>{}*$`\\]|_(?!\d*(?: |$))|&(?=\S)|([/'^~-])(?=\1)|\([\w-]+\K:|^[#=]|^(?:0\.)*0\K\.(?= )|-$)");
    QString name = words.simplified()
                       .replace("->", "→")
                       .replace("<-", "←")
                       .replace(u'|', u'¦')
                       .replace(u'[', u'(')
                       .replace(u']', u')');
    constexpr char16_t toFullWidth = u'！' - u'!';
    for (const QRegularExpressionMatch& match : markup.globalMatch(QString(name)))
        name[match.capturedStart()] = QChar(name[match.capturedStart()].unicode() + toFullWidth);
    return name;
}

/// Whatever Twee or a story format would take for markup is written as an HTML character reference.
QString inertWords(const QString& words)
{
    static const QRegularExpression markup(
        R"([<>\[\]{}*_$`\\|]|&(?! )|([/'^~-])(?=\1)|/(?=%)|\((?=[^\s():]+:)|^\h*\K(?:[#=!:]|0(?=\.)))",
        QRegularExpression::MultilineOption);
    return withCharacterCodes(words, markup, "&#");
}

/// Twine's map has no negative coordinates, so a flow that has some is moved by this much.
QPoint shiftOntoMap(const Flow& flow)
{
    constexpr int margin = 75;
    QPoint least(1, 1);
    for (const Step& step : flow.steps) {
        if (step.position)
            least = {std::min(least.x(), step.position->x() / importing::twineScaleX),
                     std::min(least.y(), step.position->y() / importing::twineScaleY)};
    }
    return {least.x() > 0 ? 0 : margin - least.x(), least.y() > 0 ? 0 : margin - least.y()};
}

/// Twee asks for a version 4 UUID. Its bits come from the title, so that exporting again updates the same
/// story in Twine.
QString ifidOf(const Design& design)
{
    QUuid ifid = QUuid::createUuidV5(QUuid("7d0f3c6e-5b1a-4c58-9a47-2f6f1c0b8e21"), design.title);
    ifid.data3 = static_cast<ushort>((ifid.data3 & 0x0fff) | 0x4000);
    return ifid.toString(QUuid::WithoutBraces).toUpper();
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

QString tweeHeader(const Step& step, const QString& name, QPoint shift)
{
    QString header = ":: " + name;
    if (step.position)
        header += QString(R"( {"position":"%1,%2","size":"100,100"})")
                      .arg((step.position->x() / importing::twineScaleX) + shift.x())
                      .arg((step.position->y() / importing::twineScaleY) + shift.y());
    return header;
}

QString tweeRow(const Phrases& phrases, const Step& step, const Row& row, const QHash<StepId, QString>& names)
{
    const QList<Lead> leads = phrases.leads(step, row);
    const QString test = step.kind() == StepKind::Say ? QString() : phrases.wording().rowTest(step, row);
    // A choice that is only a label is its link.
    const bool isBare =
        row.text.isEmpty() && row.effects.isEmpty() && !row.label.isEmpty() && leads.size() == 1;
    QStringList parts{test.isEmpty() ? QString() : inertWords(capitalised(test) + u':'),
                      isBare ? QString() : inertWords(phrases.result(row))};
    for (const Lead& lead : leads) {
        const QString target = names.value(lead.to.step, linkable(lead.label));
        const QString label = isBare ? row.label.simplified() : target;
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
    const QJsonObject data{{"ifid", ifidOf(design)},
                           {"format", "Harlowe"},
                           {"format-version", "3.3.9"},
                           {"start", names.value(opening ? opening->start : flows.value(0).start)}};
    // The title is not read as markup, but must not pass for a passage's header.
    const QString title = design.title.simplified();
    QStringList passages{":: StoryTitle\n" + (title.startsWith("::") ? u'\\' + title : title),
                         ":: StoryData\n" + QString::fromUtf8(QJsonDocument(data).toJson()).trimmed()};
    for (const Flow& flow : flows) {
        const Phrases phrases(design, flow);
        const QPoint shift = shiftOntoMap(flow);
        for (const Step& step : flow.steps) {
            QStringList blocks{inertWords(step.title), inertWords(phrases.opening(step).join(u'\n'))};
            QStringList rows;
            for (const Row& row : step.rows)
                rows << tweeRow(phrases, step, row, names);
            blocks << rows.join(u'\n');
            blocks.removeAll(QString());
            passages << tweeHeader(step, names.value(step.id), shift) + u'\n' + blocks.join("\n\n");
        }
    }
    return passages.join("\n\n\n") + u'\n';
}

} // namespace clockmaker::exporting
