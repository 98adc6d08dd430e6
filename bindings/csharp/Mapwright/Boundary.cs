using System;
using System.Collections.Generic;
using System.Runtime.InteropServices;
using System.Text;
using System.Threading;
using static Mapwright.Native;

namespace Mapwright
{
    [StructLayout(LayoutKind.Sequential)]
    struct Edit { public Place At; public IntPtr Block; }

    [StructLayout(LayoutKind.Sequential)]
    struct Rename { public IntPtr From, To; }

    /// <summary>Owns one of the C library's handles, and keeps it alive during each call.</summary>
    sealed class Handle : SafeHandle
    {
        public static readonly Handle Null = new Handle();

        readonly Action<IntPtr> free;

        Handle() : base(IntPtr.Zero, false) { }

        public Handle(IntPtr pointer, Action<IntPtr> free) : base(IntPtr.Zero, true)
        {
            this.free = free;
            SetHandle(Boundary.Checked(pointer));
        }

        public override bool IsInvalid => handle == IntPtr.Zero;

        protected override bool ReleaseHandle()
        {
            free(handle);
            return true;
        }
    }

    /// <summary>Something in native memory. Dispose of it, or the garbage collector will, late.</summary>
    public abstract class Resource : IDisposable
    {
        internal readonly Handle Handle;

        internal Resource(IntPtr pointer, Action<IntPtr> free) { Handle = new Handle(pointer, free); }

        /// <summary>Frees it now. What was made from it stays valid.</summary>
        public void Dispose() => Handle.Dispose();
    }

    /// <summary>Writes C's arguments, and reads its results or throws.</summary>
    static class Boundary
    {
        public delegate long Fill<T>(T[] items, UIntPtr capacity);

        public static IntPtr Checked(IntPtr result) => result != IntPtr.Zero ? result : throw new MapwrightException();

        public static long Checked(long count) => count >= 0 ? count : throw new MapwrightException();

        public static void Require(byte success)
        {
            if (success == 0) throw new MapwrightException();
        }

        public static UIntPtr Size(long count) => (UIntPtr)(ulong)count;

        public static byte[] Utf8(string text)
        {
            if (text == null) return null;
            if (text.IndexOf('\0') >= 0) throw new ArgumentException("A text holds the character NUL.");
            return Encoding.UTF8.GetBytes(text + '\0');
        }

        public static string ReadText(IntPtr text)
        {
            var length = 0;
            while (Marshal.ReadByte(text, length) != 0) length++;
            var bytes = new byte[length];
            Marshal.Copy(text, bytes, 0, length);
            return Encoding.UTF8.GetString(bytes);
        }

        public static string TakeText(IntPtr text)
        {
            try { return ReadText(Checked(text)); }
            finally { mw_text_free(text); }
        }

        public static Value TakeValue(IntPtr value)
        {
            try { return new Value(Checked(value)); }
            finally { mw_value_free(value); }
        }

        public static Value TakeValue(CancellationToken token, Func<IntPtr> call) =>
            Cancellation.Run(token, () => TakeValue(call()));

        /// <summary>Asks again only when there are more items than expected.</summary>
        public static T[] ReadArray<T>(long expected, Fill<T> fill)
        {
            var items = new T[expected];
            var count = Checked(fill(items, Size(expected)));
            if (count > expected) return ReadArray(count, fill);
            Array.Resize(ref items, (int)count);
            return items;
        }
    }

    /// <summary>Texts that stay in place while structs point to them.</summary>
    sealed class PinnedTexts : IDisposable
    {
        readonly Dictionary<string, GCHandle> pins = new Dictionary<string, GCHandle>();

        public IntPtr Pin(string text)
        {
            if (!pins.TryGetValue(text, out var pin))
                pins[text] = pin = GCHandle.Alloc(Boundary.Utf8(text), GCHandleType.Pinned);
            return pin.AddrOfPinnedObject();
        }

        public void Dispose()
        {
            foreach (var pin in pins.Values) pin.Free();
        }
    }
}
