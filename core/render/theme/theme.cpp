#include "core/render/theme/theme.h"

#include "core/model/step_rule.h"

#include <QFontDatabase>

namespace clockmaker {
namespace {

struct FontSpec {
    int pixels;
    QFont::Weight weight;
};

FontSpec specOf(TextRole role)
{
    switch (role) {
    case TextRole::Body: break;
    case TextRole::Strong: return {13, QFont::DemiBold};
    case TextRole::Control: return {13, QFont::Medium};
    case TextRole::Secondary: return {12, QFont::Normal};
    case TextRole::Caption: return {12, QFont::Medium};
    case TextRole::Badge: return {12, QFont::DemiBold};
    case TextRole::Small: return {11, QFont::Medium};
    case TextRole::Section: return {11, QFont::DemiBold};
    case TextRole::PanelTitle: return {15, QFont::DemiBold};
    case TextRole::Row: return {16, QFont::Normal};
    case TextRole::RowStrong: return {16, QFont::DemiBold};
    case TextRole::Instruction: return {20, QFont::Normal};
    case TextRole::Heading: return {22, QFont::DemiBold};
    case TextRole::Title: return {30, QFont::DemiBold};
    }
    return {13, QFont::Normal};
}

QList<Swatch> swatchesOfKinds(KindColours KindDeclaration::* scheme)
{
    QList<Swatch> swatches;
    for (const StepKind kind : allStepKinds) {
        const KindColours colours = kindInfo(kind).*scheme;
        swatches << Swatch{colours.ink, colours.tint};
    }
    return swatches;
}

} // namespace

Tone toneOf(StepKind kind)
{
    return static_cast<Tone>(static_cast<int>(Tone::FirstKind) + static_cast<int>(kind));
}

Theme Theme::light()
{
    return {.canvas = QColor(0xF3EFE5),
            .panel = QColor(0xFAF8F2),
            .card = QColor(0xFFFFFF),
            .header = QColor(0xECE7DA),
            .rail = QColor(0x272C33),
            .railActive = QColor(0x3C444F),
            .railText = QColor(0xF3EFE5),
            .railMark = QColor(0x8DB8F0),
            .hairline = QColor(0xE0DACB),
            .edge = QColor(0xBDB5A2),
            .arrow = QColor(0x7C776B),
            .chip = QColor(0xE4DECE),
            .text = QColor(0x23272D),
            .secondaryText = QColor(0x62615C),
            .disabledText = QColor(0xA9A394),
            .onAccent = QColor(0xFFFFFF),
            .hover = QColor(70, 55, 20, 18),
            .accent = {QColor(0x1D5BA6), QColor(0xE3ECF8)},
            .trouble = {QColor(0xB03A1A), QColor(0xFBE9E1)},
            .caution = {QColor(0x80590A), QColor(0xFAF0D4)},
            .good = {QColor(0x276B3A), QColor(0xE1F0E2)},
            .kinds = swatchesOfKinds(&KindDeclaration::light)};
}

Theme Theme::dark()
{
    return {.isDark = true,
            .canvas = QColor(0x1A1D22),
            .panel = QColor(0x22262C),
            .card = QColor(0x2A2F36),
            .header = QColor(0x333942),
            .rail = QColor(0x121418),
            .railActive = QColor(0x2E353F),
            .railText = QColor(0xECE8DF),
            .railMark = QColor(0x8DB8F0),
            .hairline = QColor(0x383E47),
            .edge = QColor(0x59616C),
            .arrow = QColor(0x939AA3),
            .chip = QColor(0x3D444E),
            .text = QColor(0xECE8DF),
            .secondaryText = QColor(0xB0B1AE),
            .disabledText = QColor(0x6C727A),
            .onAccent = QColor(0x11161D),
            .hover = QColor(255, 255, 255, 18),
            .accent = {QColor(0x8DB8F0), QColor(0x263A55)},
            .trouble = {QColor(0xF5A083), QColor(0x472A22)},
            .caution = {QColor(0xE6C271), QColor(0x40361E)},
            .good = {QColor(0x8FD19E), QColor(0x233B2B)},
            .kinds = swatchesOfKinds(&KindDeclaration::dark)};
}

Swatch Theme::swatch(Tone tone) const
{
    switch (tone) {
    case Tone::Plain: return {text, chip};
    case Tone::Secondary: return {secondaryText, header};
    case Tone::Accent: return accent;
    case Tone::Trouble: return trouble;
    case Tone::Caution: return caution;
    case Tone::Good: return good;
    case Tone::Prose: return swatch(kindOf<SayRule>);
    case Tone::Condition: return swatch(kindOf<CheckRule>);
    case Tone::Dice: return swatch(kindOf<RollRule>);
    case Tone::Question: return swatch(kindOf<ChooseRule>);
    case Tone::Cards: return swatch(kindOf<DrawRule>);
    case Tone::Record: return swatch(kindOf<PickRule>);
    case Tone::Call: return swatch(kindOf<EachRule>);
    case Tone::FirstKind: break;
    }
    return kinds.at(static_cast<int>(tone) - static_cast<int>(Tone::FirstKind));
}

QFont Theme::font(TextRole role) const
{
    static const QStringList families{"Inter",
                                      QFontDatabase::systemFont(QFontDatabase::GeneralFont).family()};
    const FontSpec spec = specOf(role);
    QFont result(families);
    result.setPixelSize(scaled(spec.pixels));
    result.setWeight(spec.weight);
    // Hinting would make text wider at some zooms than where it was measured.
    result.setHintingPreference(QFont::PreferNoHinting);
    if (role == TextRole::Section) {
        result.setCapitalization(QFont::AllUppercase);
        result.setLetterSpacing(QFont::AbsoluteSpacing, 0.6);
    }
    return result;
}

} // namespace clockmaker
