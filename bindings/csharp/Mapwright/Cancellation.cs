using System;
using System.Threading;
using static Mapwright.Native;

namespace Mapwright
{
    /// <summary>Lets a <see cref="CancellationToken"/> stop the C library's long calls.</summary>
    static class Cancellation
    {
        public static T Run<T>(CancellationToken token, Func<T> call)
        {
            if (!token.CanBeCanceled) return call();
            token.ThrowIfCancellationRequested();
            using (var native = new Handle(mw_cancel_token_new(), mw_cancel_token_free))
            using (token.Register(() => mw_cancel_token_cancel(native)))
            {
                mw_cancel_token_heed(native);
                try { return call(); }
                catch (MapwrightException error) when (error.Info.Kind == "canceled")
                {
                    throw new OperationCanceledException(token);
                }
                finally { mw_cancel_token_heed(Handle.Null); }
            }
        }
    }
}
