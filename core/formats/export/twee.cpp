#include "core/formats/export/contents.h"
#include "core/formats/twine_scale.h"
#include "core/model/lookup.h"
#include "core/wording/wording.h"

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

QHash<StepId, QString> passageNames(const QList<DescribedFlow>& flows)
{
    QHash<StepId, QString> names;
    QSet<QString> taken{"", "StoryTitle", "StoryData"};
    for (const auto& [flow, steps] : flows) {
        for (const StepDescription& step : steps) {
            const QString stem =
                linkable(flow == flows.first().flow ? step.label : displayName(*flow) + u' ' + step.label);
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

/// Each jump is a link, which reads `label` if there is one.
QString tweeLine(const Phrases& phrases, const QHash<StepId, QString>& names, const QString& label = {})
{
    const auto exit = std::ranges::find_if(phrases, &StepPhrase::isOfExit);
    QStringList parts{inertWords(plainText(Phrases(phrases.begin(), exit)))};
    for (const StepPhrase& phrase : std::ranges::subrange(exit, phrases.end())) {
        const bool endsPass = phrase.role == StepPhrase::Role::End && phrase.jump.to.step;
        if (phrase.role != StepPhrase::Role::Jump && !endsPass) {
            parts << inertWords(phrase.words + phrase.mark);
            continue;
        }
        const QString target = names.value(phrase.jump.to.step, linkable(phrase.jump.label));
        // A link cannot lead into a passage, so it names the row.
        QString shown = phrase.jump.to.row ? phrase.jump.label : (label.isEmpty() ? target : label);
        if (endsPass)
            shown = phrase.words;
        parts << "[[" + (shown == target ? target : inertWords(shown) + "->" + target) + "]]" + phrase.mark;
    }
    parts.removeAll(QString());
    return parts.join(u' ');
}

QString tweeRow(const Contents& contents, const StepDescription& step, RowDescription row,
                const QHash<StepId, QString>& names)
{
    // A choice that is only a label is its link.
    const QList<JumpDescription> jumps = row.allJumps();
    const bool isBare = row.text.words.isEmpty() && row.effects.isEmpty() && row.outcomes.isEmpty() &&
                        jumps.size() == 1 && !jumps.first().to.row;
    const QString label = isBare ? std::exchange(row.label, {}).simplified() : QString();
    Phrases phrases = rowPhrases(row, contents.options);
    if (step.rule.selection == RuleDescription::Selection::ByFaces) {
        const QStringList& columns = step.rule.grid.columns;
        QStringList faces;
        for (qsizetype column = 0; column < columns.size(); ++column) {
            if (!row.faces.value(column).isEmpty())
                faces << columns[column] + u' ' + row.faces[column];
        }
        phrases.prepend(
            {StepPhrase::Role::Marker, (faces.isEmpty() ? capitalised(row.test) : faces.join(" | ")) + u':'});
    }
    if (contents.citedRows.contains(row.id))
        phrases.prepend({StepPhrase::Role::Marker, u'(' + row.letter + u')'});
    return tweeLine(phrases, names, label);
}

} // namespace

QString writeTwee(const Contents& contents)
{
    const Design& design = contents.design;
    const QHash<StepId, QString> names = passageNames(contents.flows);
    const Flow* opening = contents.flows.size() > 1 ? openingFlow(design) : nullptr;
    if (!opening)
        opening = contents.flows.value(0).flow;
    const QJsonObject data{{"ifid", ifidOf(design)},
                           {"format", "Harlowe"},
                           {"format-version", "3.3.9"},
                           {"start", names.value(opening ? opening->start : StepId())}};
    // The title is not read as markup, but must not pass for a passage's header.
    const QString title = design.title.simplified();
    QStringList passages{":: StoryTitle\n" + (title.startsWith("::") ? u'\\' + title : title),
                         ":: StoryData\n" + QString::fromUtf8(QJsonDocument(data).toJson()).trimmed()};
    for (const auto& [flow, steps] : contents.flows) {
        const QPoint shift = shiftOntoMap(*flow);
        for (qsizetype index = 0; index < steps.size(); ++index) {
            const StepDescription& step = steps[index];
            QStringList rows;
            for (const RowDescription& row : step.rows)
                rows << tweeRow(contents, step, row, names);
            QStringList lead;
            for (const Phrases& paragraph : leadOf(step, contents.options))
                lead << tweeLine(paragraph, names);
            QStringList blocks{inertWords(step.title), lead.join(u'\n'), rows.join(u'\n'),
                               tweeLine(noRowPhrases(step), names)};
            blocks.removeAll(QString());
            passages << tweeHeader(flow->steps[index], names.value(step.id), shift) + u'\n' +
                            blocks.join("\n\n");
        }
    }
    return passages.join("\n\n\n") + u'\n';
}

} // namespace clockmaker::exporting
