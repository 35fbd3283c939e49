#include "editor/kit/fields/forms/effect_clipboard.h"

#include "core/formats/text_form/text_form.h"
#include "core/model/edits.h"
#include "core/steps/step_kind.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QMimeData>

namespace clockmaker {
namespace {

/// Holds the text form of a design with one step, whose effect it is.
constexpr QLatin1String effectMimeType("application/x-clockmaker-effect");

} // namespace

void copyEffect(const Effect& effect)
{
    Step step = newStep(kindOf<SayRule>);
    step.effects << effect;
    Design design;
    addStep(design, addFlow(design, "effect"), step);
    auto* data = new QMimeData;
    data->setData(effectMimeType, writeDesign(design));
    QGuiApplication::clipboard()->setMimeData(data);
}

std::optional<Effect> copiedEffect()
{
    const QMimeData* data = QGuiApplication::clipboard()->mimeData();
    if (!data || !data->hasFormat(effectMimeType))
        return std::nullopt;
    const Result<Design> design = readExcerpt(data->data(effectMimeType));
    const QList<Effect> effects = design ? design->flows.value(0).steps.value(0).effects : QList<Effect>();
    return effects.isEmpty() ? std::nullopt : std::optional(effects.first());
}

} // namespace clockmaker
