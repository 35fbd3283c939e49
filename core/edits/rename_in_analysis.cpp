#include "core/edits/rename_in_analysis.h"

#include "core/model/lookup.h"

namespace clockmaker {
namespace {

/// Each name is looked up before it is changed.
class AnalysisRenamer {
public:
    AnalysisRenamer(const CompiledDesign& compiled, const Referent& what, QString old, QString name)
        : m_compiled(compiled), m_symbols(compiled.symbols), m_what(what), m_old(std::move(old)),
          m_name(std::move(name))
    {}

    void rename(Analysis& analysis) const
    {
        const FlowSymbol flow = m_symbols.flows.value(indexOfName(m_symbols.flows, analysis.flow.text));
        inValue(analysis.subject, recordType(flow.subjectTable));
        for (Assignment& assignment : analysis.set)
            inValue(assignment.value, inAssigned(flow, assignment.name, assignment.sheet, assignment.record));
        inAssigned(flow, analysis.vary, analysis.varySheet, analysis.varyRecord);
        for (FixedAnswer& fixed : analysis.answers)
            inValue(fixed.answer, inName(fixed.question, m_symbols.questions).type);
        inName(analysis.sheet, m_symbols.tables);
        for (Name* name : {&analysis.flow, &analysis.split.flow, &analysis.counted.flow}) {
            if (m_what == Referent{.flow = m_what.flow} && name->text == m_old)
                name->text = m_name;
        }
    }

private:
    /// Returns what it named.
    template <class Part>
    Part inName(Name& name, const QList<Part>& parts) const
    {
        Part named = parts.value(indexOfName(parts, name.text));
        if (named.id && named.id == m_what.item && m_what.member.isEmpty())
            name.text = m_name;
        return named;
    }

    /// Returns the type of what is assigned.
    Type inAssigned(const FlowSymbol& flow, Name& name, Name& sheet, Literal& record) const
    {
        if (sheet.isEmpty())
            return inName(name, flow.parameters + m_symbols.globals).type;
        inValue(record, recordType(indexOfName(m_symbols.tables, sheet.text)));
        return inName(name, inName(sheet, m_symbols.tables).columns).type;
    }

    /// Renames a record, or a name of a list, in a value that may be of its type.
    void inValue(Literal& value, Type type) const
    {
        QStringList parts{value.text};
        if (type.kind == Type::Kind::Record && type.index >= 0) {
            const int paired = m_compiled.program.tables[static_cast<std::size_t>(type.index)].of;
            if (!m_symbols.tables[paired < 0 ? type.index : paired].records.contains(m_what.item))
                return;
            if (paired >= 0)
                parts = value.text.split(" / ");
        } else if (type.kind != Type::Kind::Name || m_what.member.isEmpty() ||
                   m_symbols.lists[type.index].id != m_what.item) {
            return;
        }
        for (QString& part : parts) {
            if (!part.isEmpty() && part.trimmed().compare(m_old, Qt::CaseInsensitive) == 0)
                part = m_name;
        }
        value.text = parts.join(" / ");
    }

    const CompiledDesign& m_compiled;
    const Symbols& m_symbols;
    const Referent& m_what;
    QString m_old;
    QString m_name;
};

} // namespace

void renameInAnalysis(Analysis& analysis, const CompiledDesign& compiled, const Referent& what,
                      const QString& old, const QString& name)
{
    AnalysisRenamer(compiled, what, old, name).rename(analysis);
}

} // namespace clockmaker
