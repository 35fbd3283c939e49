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

Theme makeTheme(bool dark)
{
    const auto either = [dark](QRgb inLight, QRgb inDark) { return QColor(dark ? inDark : inLight); };
    Theme theme{.isDark = dark,
                .canvas = either(0xF3EFE5, 0x1A1D22),
                .panel = either(0xFAF8F2, 0x22262C),
                .card = either(0xFFFFFF, 0x2A2F36),
                .header = either(0xECE7DA, 0x333942),
                .rail = either(0x272C33, 0x121418),
                .railActive = either(0x3C444F, 0x2E353F),
                .railText = either(0xF3EFE5, 0xECE8DF),
                .railMark = either(0x8DB8F0, 0x8DB8F0),
                .hairline = either(0xE0DACB, 0x383E47),
                .edge = either(0xBDB5A2, 0x59616C),
                .arrow = either(0x7C776B, 0x939AA3),
                .chip = either(0xE4DECE, 0x3D444E),
                .text = either(0x23272D, 0xECE8DF),
                .secondaryText = either(0x62615C, 0xB0B1AE),
                .disabledText = either(0xA9A394, 0x6C727A),
                .onAccent = either(0xFFFFFF, 0x11161D),
                .hover = dark ? QColor(255, 255, 255, 18) : QColor(70, 55, 20, 18),
                .accent = {either(0x1D5BA6, 0x8DB8F0), either(0xE3ECF8, 0x263A55)},
                .trouble = {either(0xB03A1A, 0xF5A083), either(0xFBE9E1, 0x472A22)},
                .caution = {either(0x80590A, 0xE6C271), either(0xFAF0D4, 0x40361E)},
                .good = {either(0x276B3A, 0x8FD19E), either(0xE1F0E2, 0x233B2B)}};
    for (const StepKind kind : allStepKinds) {
        const KindColours colours = dark ? kindInfo(kind).dark : kindInfo(kind).light;
        theme.kinds << Swatch{colours.ink, colours.tint};
    }
    return theme;
}

} // namespace

Tone toneOf(StepKind kind)
{
    return static_cast<Tone>(static_cast<int>(Tone::FirstKind) + static_cast<int>(kind));
}

Theme Theme::light()
{
    return makeTheme(false);
}

Theme Theme::dark()
{
    return makeTheme(true);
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
