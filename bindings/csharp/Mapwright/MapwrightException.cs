using System;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>What sort of thing went wrong.</summary>
    public enum ErrorKind
    {
        /// <summary>A recipe, a map or an argument is wrong, or cannot be read.</summary>
        Input = 1,
        /// <summary>The recipe is well formed, but one of its promises cannot be kept.</summary>
        Unkept = 2,
        /// <summary>A file cannot be written.</summary>
        Output = 3,
        /// <summary>A fault in Mapwright itself.</summary>
        Internal = 4,
    }

    /// <summary>Why something could not be done. Its message is the command line's.</summary>
    public sealed class MapwrightException : Exception
    {
        internal MapwrightException() : this(ErrorInfo.Of(new Value(mw_error_info()))) { }

        MapwrightException(ErrorInfo info) : base(info.Text)
        {
            Kind = (ErrorKind)mw_error_kind();
            Info = info;
        }

        public ErrorKind Kind { get; }

        /// <summary>The parts of its message.</summary>
        public ErrorInfo Info { get; }
    }
}
