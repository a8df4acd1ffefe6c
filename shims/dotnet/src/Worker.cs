using System;
using System.Diagnostics;
using System.Diagnostics.CodeAnalysis;
using System.Reflection;
using System.Text.Json;
using System.Xml;
using System.Xml.Schema;

namespace Xmlassay;

/// <summary>The worker for System.Xml.XmlReader.</summary>
internal sealed class Worker(Wire wire)
{
    private static readonly Assembly Library = typeof(XmlReader).Assembly;

    private static string Identity => $$"""
        {"name": "dotnet", "language": "C#",
         "library": {"version": "{{Environment.Version}}", "path": "{{JsonEncodedText.Encode(Library.Location)}}"},
         "profile": {"edition": 4, "namespaces": "always", "validation": true,
                     "general_entities": true, "parameter_entities": true, "chunks": true},
         "settings": ["DtdProcessing.Parse", "XmlResolver",
                      "ValidationType.DTD and a ValidationEventHandler when validating"]}
        """;

    private static void Main()
    {
        using var wire = new Wire();
        wire.Hello(Identity);
        wire.Serve(new Worker(wire).Parse);
    }

    [SuppressMessage("Design", "CA1031", Justification = "Whatever is thrown is the document's outcome.")]
    private Status Parse(Request request)
    {
        try
        {
            using var input = new Chunks(request.Bytes, request.Cuts);
            using var reader = XmlReader.Create(input, Settings(request.Options), request.Base);
            new Relay(wire, reader, request.Options).ReadToEnd();
            return Status.Finished;
        }
        catch (XmlException problem)
        {
            var at = new Position(problem.LineNumber, problem.LinePosition);
            wire.Diagnostic(at, Severity.Fatal, Category.WellFormedness, problem.Message);
            return Status.Rejected;
        }
        catch (UriFormatException problem)
        {
            // XmlResolver.ResolveUri is documented to refuse an identifier in this way.
            return GiveUp(Status.Rejected, problem);
        }
        catch (OutOfMemoryException problem)
        {
            return GiveUp(Status.Exhausted, problem);
        }
        catch (Exception problem)
        {
            return GiveUp(CameFromLibrary(problem) ? Status.Panicked : Status.ShimError, problem);
        }
    }

    private XmlReaderSettings Settings(Options options)
    {
        var settings = new XmlReaderSettings();
        if (!options.HasFlag(Options.Defaults))
        {
            settings.DtdProcessing = DtdProcessing.Parse;
            settings.XmlResolver = new Resolver(wire);
        }
        if (options.HasFlag(Options.Validate))
        {
            settings.ValidationType = ValidationType.DTD;
            settings.ValidationEventHandler += ReportValidity;
        }
        return settings;
    }

    private void ReportValidity(object? sender, ValidationEventArgs problem)
    {
        var at = new Position(problem.Exception.LineNumber, problem.Exception.LinePosition);
        // XML asks only that a missing DTD be reported, and this warning is how the reader does so.
        bool invalid = problem.Severity == XmlSeverityType.Error || problem.Message == "No DTD found.";
        wire.Diagnostic(at, invalid ? Severity.Error : Severity.Warning, Category.Validity, problem.Message);
    }

    private Status GiveUp(Status status, Exception why)
    {
        Severity severity = status == Status.Rejected ? Severity.Fatal : Severity.Error;
        wire.Diagnostic(default, severity, Category.Other, $"{why.GetType()}: {why.Message}");
        return status;
    }

    /// <summary>Whether the library's code is nearer to the throw than ours is.</summary>
    private static bool CameFromLibrary(Exception problem)
    {
        foreach (StackFrame frame in new StackTrace(problem).GetFrames())
        {
            Assembly? owner = frame.GetMethod()?.Module.Assembly;
            if (owner == Library || owner == typeof(Worker).Assembly)
            {
                return owner == Library;
            }
        }
        return false;
    }
}
